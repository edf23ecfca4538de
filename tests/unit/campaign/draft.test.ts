import { expect, test } from 'vitest';
import { found } from '../../../src/campaign/founding';
import { balanceOf } from '../../../src/campaign/ledger';
import { fighterOf } from '../../../src/campaign/members/queries';
import { CORE_RULES, usualCharter } from '../../../src/ruleset/campaignRules';
import { chartersOf, isPooled, newDraft, whyNotBegin, withPastedGame } from '../../../src/ui/campaign/founding/draft';
import { GamePasting } from '../../../src/ui/campaign/founding/GamePasting';
import { gangFileOf, newcomerOf } from '../../../src/ui/campaign/founding/shares';

const { livery, shares: ready } = usualCharter();
const POST = `Territories: Slag (Solstar), Vents
Name: Sable
Thrones: 45
XP: 300
Injuries: chest wound, gout
WS 6 BS 6 S 4 T 4 W 3 I 4 A 2 Ld 9`;

function founded(draft) {
  const game = {
    rules: CORE_RULES,
    campaign: found(CORE_RULES, { ...draft, books: [], pooled: isPooled(draft), gangs: chartersOf(draft) }),
  };
  const gang = game.campaign.gangs.at(-1);
  return { game, gang, members: game.campaign.members.filter((member) => member.gang === gang.id) };
}

function pasted(unhurt) {
  const pasting = new GamePasting();
  pasting.type(POST);
  pasting.unhurt.value = unhurt;
  const draft = newDraft();
  const shares = pasting.shares(gangFileOf([], livery), 'seed');
  return founded({ ...draft, ready: 0, gangs: [withPastedGame(draft.gangs, 0, { ...pasting.estate.value, shares })] });
}

test.each([1, 2, 3])('%i shares of ready-made survivors can begin, whatever house rule was left on', (shares) => {
  const draft = { ...newDraft(), ready: shares, pooled: true };
  expect(whyNotBegin(draft)).toBeUndefined();
  expect(founded(draft).members).toHaveLength(3 * shares);
});

test('a share over its budget is named, unless it is of veterans', () => {
  const draftWith = (share) => ({
    ...newDraft(),
    mode: 'gm',
    pooled: true,
    gangs: [{ ...usualCharter(), shares: [share] }],
  });
  expect(whyNotBegin(draftWith(ready[0]))).toMatch(/^Player 1: The fighters cost \d+, and the limit is 300/);
  expect(whyNotBegin(draftWith({ ...ready[0], purse: 0 }))).toBeUndefined();
});

test('a pasted game keeps its ground, thrones and whatever was not understood', () => {
  const { game, gang, members } = pasted(false);
  const held = game.campaign.territories.filter(({ owner }) => owner === gang.id);
  expect(held.map(({ kind, place }) => `${kind} ${place}`)).toEqual(['slag solstar', 'vents solstar']);
  expect(balanceOf(game, gang.id)).toBe(45);
  expect(members[0].sheet).toMatchObject({ experience: 300, notes: ['Injuries not counted: gout'] });
  expect(fighterOf(game, members[0]).stats.t).toBe(4);
});

test('stats that do not yet count an injury are lowered by it', () => {
  const { game, members } = pasted(true);
  expect([members[0].sheet.stats.t, fighterOf(game, members[0]).stats.t]).toEqual([4, 3]);
});

test('scars come through the builder unchanged', () => {
  const veteran = { ...ready[0].fighters[0], scars: ['chest-wound', 'chest-wound', 'left-arm-bionic'] };
  expect(gangFileOf([veteran], livery).fighters.map(newcomerOf)).toEqual([veteran]);
});
