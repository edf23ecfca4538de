import { describe, expect, test } from 'vitest';
import { SETTLEMENT_WEEK } from '../../../../src/books/settlement-week/book';
import { fighterOf } from '../../../../src/campaign/members/queries';
import { campaignSchema } from '../../../../src/campaign/state/campaign';
import { spanOf } from '../../../../src/campaign/tables/table';
import { CORE_RULES } from '../../../../src/ruleset/campaignRules';
import { rules, town } from './town';

const { tables } = SETTLEMENT_WEEK;
const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];

/** These are rolled in the course of something, which is what gives their rows a subject. */
const WITHIN = {
  'town-selling': { values: { ware: 'Sword', packed: '{"name":"Sword"}', price: 10, half: 5 } },
  'town-surgery': { values: { part: 'bionic-eye' } },
  'town-weaponsmith': { values: { slot: 0, weapon: 'autogun', fee: 10, aspect: 'accuracy' } },
  'town-trade-off': { values: { slot: 0, weapon: 'autogun' } },
  'town-combining': { values: { slot: 0, weapon: 'autogun', second: 'lasgun' }, fitted: ['Underslung lasgun'] },
  'town-bodge': { values: { slot: 0, weapon: 'autogun' }, fitted: ['Suspect work'] },
  'town-jail': { absence: { why: 'in jail', until: 8 } },
};

/** Runs a row, and takes the option at this place in each choice that follows. */
function outcomeOf(table, total, seed, pick, computer = false) {
  const { values, fitted = [], absence } = WITHIN[table] ?? {};
  const game = town({ weapons: [{ name: 'Autogun', with: fitted }] });
  const scope = { gang: game.gang.id, member: game.ann.id, values };
  const options = [{ label: 'Roll', effects: [{ do: 'row', table, total }] }];
  game.ann.absence = absence;
  game.campaign.choices = [{ id: 'start', day: 0, scope, prompt: '', options }];
  if (computer) [game.gang.computer, game.ann.owner] = [true, null];
  const stateOf = () => JSON.stringify([game.ann, game.gang, game.bank]);
  const before = stateOf();
  const told = game.choose('Roll', seed);
  for (let turn = 0; game.campaign.choices.length; turn++) {
    expect(computer).toBe(false);
    const [{ prompt, options }] = game.campaign.choices;
    told.push(prompt, ...game.choose(options[pick % options.length].label, `${seed} ${turn}`));
  }
  return { game, told, changed: stateOf() !== before };
}

test('the events are the book’s hundred, a third of them uneventful, and no two read alike', () => {
  const { rows } = tables['town-events'];
  expect(rows.filter(({ nothing }) => nothing).map(({ on }) => on % 3)).toEqual(Array(33).fill(0));
  expect([rows.length, new Set(rows.map(({ text }) => text)).size]).toEqual([99, 99]);
});

test('no table takes the place of one of the core’s', () => {
  expect(Object.keys(tables).filter((id) => CORE_RULES.tables[id])).toEqual([]);
});

describe.each(Object.entries(tables))('%s', (id, { die, rows }) => {
  test('covers its die', () => {
    const totals = rows
      .map(spanOf)
      .flatMap(({ least, most }) => Array.from({ length: most - least + 1 }, (_, step) => least + step));
    expect(totals).toEqual(Array.from({ length: Number(die.slice(1)) }, (_, face) => face + 1));
  });

  test('has rows that each change something, unless marked as nothing, whoever chooses', () => {
    for (const row of rows) {
      const total = spanOf(row).least;
      const seeds = row.nothing ? ['a'] : SEEDS;
      const outcomes = seeds.flatMap((seed) => [0, 1].map((pick) => outcomeOf(id, total, `${total}${seed}`, pick)));
      expect(
        outcomes.some(({ changed }) => changed),
        `${row.on} ${row.name}`,
      ).toBe(!row.nothing);
      outcomeOf(id, total, 'computer', 0, true);
      for (const { game, told } of outcomes) {
        expect(told.join(' ')).not.toMatch(/undefined|NaN|[{}]/);
        expect(fighterOf({ rules }, game.ann).stats.w).toBeGreaterThan(0);
      }
      campaignSchema.parse(JSON.parse(JSON.stringify(outcomes[0].game.campaign)));
    }
  });
});
