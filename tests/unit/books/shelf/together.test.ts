import { expect, test } from 'vitest';
import { subtletyOf } from '../../../../src/books/malice/campaign/subtlety';
import { campaignRules } from '../../../../src/ruleset/campaignRules';
import { Table } from '../../support/campaign';

const books = ['dark-millennium', 'malice'];
const rules = await campaignRules(books);
const newTable = () => new Table({ books, rules }).fund(1000);

test('dear work by a master costs subtlety', () => {
  const table = newTable().openMarket();
  table.who('Vex').sheet = { ...table.who('Vex').sheet, weapons: ['Chainsword'] };
  const order = { member: table.id('Vex'), slot: 0 };
  table.send({ type: 'askForCraftsman', ...order }, [6]);
  table.send({ type: 'masterCraft', ...order, craft: 'crafted-force' }, [4]);
  expect(subtletyOf(table.own)).toBe(46);
});

test('a skill on offer is described as it works against a wound pool', () => {
  const { options } = newTable().run([{ do: 'chooseSkill' }], [], 'Moth').choice;
  expect(options.find(({ label }) => label === 'Hard as Nails').hint).toBe('Ferocity: 1 more point of armour.');
});

test('a party that comes back together is told of once', () => {
  const table = newTable();
  for (const name of ['Vex', 'Moth']) table.run([{ do: 'absent', why: 'lost', days: 0 }], [], name);
  expect(table.send({ type: 'endDay' }, 'any').text).toContain('Vex and Moth are no longer lost.');
});

test('under every book at once, each table’s effects are those that it was written for', async () => {
  const all = ['settlement-week', 'necro-99', ...books];
  const effectsIn = (value) =>
    value instanceof Object ? [...(value.do ? [value] : []), ...Object.values(value).flatMap(effectsIn)] : [];
  for (const order of [all, all.toReversed()]) {
    const { tables, effects } = await campaignRules(order);
    expect(effectsIn(tables).filter((effect) => !effects[effect.do].schema.safeParse(effect).success)).toEqual([]);
    expect(effects.confiscate.schema.safeParse({ do: 'confiscate', weapon: 'Boltgun' }).success).toBe(true);
  }
});
