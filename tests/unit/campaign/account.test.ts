import { expect, test } from 'vitest';
import { accountOf, aftermathShown } from '../../../src/ui/campaign/aftermath/account';
import { beatsOf } from '../../../src/ui/campaign/aftermath/beats';
import { Table } from '../support/campaign';

const CHEST_WOUND = 25;
const DEAD = 5;

/** Pip and the Reborn's leader are both taken out. */
function fought(mode, dice) {
  const table = new Table({ mode }).maxOut();
  const [chief] = table.ranks('reborn');
  table.skirmish(['Vex', 'Pip'], [chief], { sporting: true });
  table.settle({ Pip: { state: 'out' }, [chief.sheet.name]: { state: 'out', by: 'Vex' } }, dice);
  return { table, chief: chief.sheet.name };
}
const shown = (table, focus = null) => accountOf(table, aftermathShown(table, table.own.id, focus), table.own.id);
const storyOf = (account, name) =>
  account.sides.flatMap(({ stories }) => stories).find(({ veteran }) => veteran.name === name);

test('a solo player is told nothing of an enemy’s injury, and a GM is', () => {
  const [solo, gm] = ['solo', 'gm'].map((mode) => fought(mode, [88, CHEST_WOUND]));
  const { sides, news } = shown(solo.table);
  expect(sides.map(({ stories, veterans }) => [stories.length, veterans.length])).toEqual([
    [2, 2],
    [0, 1],
  ]);
  expect(news).toEqual([]);
  expect(storyOf(shown(gm.table), gm.chief).entries[0].roll.row).toBe('Chest wound');
});

test('a solo player cannot open a fight between rivals', () => {
  const { table } = fought('solo', [88, 88]);
  const [own] = table.campaign.aftermaths;
  table.campaign.aftermaths.push({ ...own, fight: 'theirs', sides: [{ gang: 'reborn' }, { gang: 'bloody-fang' }] });
  expect(aftermathShown(table, table.own.id, 'theirs')).toBe(own);
});

test('an injury’s roll shares a line with what it does', () => {
  const { entries, ailments } = storyOf(shown(fought('solo', [CHEST_WOUND, 88]).table), 'Pip');
  expect(beatsOf(entries, 'Pip')).toMatchObject([
    { roll: { total: CHEST_WOUND }, text: expect.stringMatching(/again\. −1 Toughness/) },
  ]);
  expect(ailments).toMatchObject([{ name: 'Battered' }]);
});

test('an advance’s roll shares a line with what was gained', () => {
  const table = new Table().run([{ do: 'experience', amount: 20 }], [3, 3, 2]);
  expect(beatsOf(table.told, 'Vex').at(-1)).toMatchObject({
    roll: { total: 6 },
    text: 'Vex gains +1 Ballistic Skill.',
  });
});

test('a choice is told only where its outcome does not show it', () => {
  const chosen = (label) => {
    const table = new Table().teach('Vex', 'Medic').maxOut();
    table.skirmish(['Vex', 'Pip'], table.ranks('reborn').slice(0, 1)).settle({ Pip: { state: 'out' } }, [CHEST_WOUND]);
    table.pick(label, 'any');
    return beatsOf(storyOf(shown(table), 'Pip').entries, 'Pip')[0].text;
  };
  expect(chosen('Keep it')).toMatch(/^Pip will never breathe/);
  expect(chosen('Roll again')).toBe(
    'Pip rolls 25 on the Serious injury table: Chest wound. Chosen: Roll again (Medic).',
  );
});

test('the dead gain nothing, and a later death is not put down to this battle', () => {
  const { table } = fought('solo', [DEAD, 88]);
  expect(storyOf(shown(table), 'Pip')).toMatchObject({ lot: 'dead', after: 500 });
  table.row('serious-injury', DEAD);
  expect(table.who('Vex').fate).toBe('dead');
  expect(storyOf(shown(table), 'Vex')).toMatchObject({ lot: 'standing', after: 530 });
});
