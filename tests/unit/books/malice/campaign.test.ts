import { describe, expect, test } from 'vitest';
import { discountFor } from '../../../../src/books/malice/campaign/commerce';
import { influenceOf, localWage } from '../../../../src/books/malice/campaign/influence';
import { outcomesOf } from '../../../../src/books/malice/campaign/requisition';
import { subtletyOf } from '../../../../src/books/malice/campaign/subtlety';
import { itemOf } from '../../../../src/campaign/members/kit';
import { listPriceOf } from '../../../../src/campaign/trade/market';
import { campaignRules } from '../../../../src/ruleset/campaignRules';
import { Table } from '../../support/campaign';

const books = ['malice'];
const rules = await campaignRules(books);

function inTown(influence = 22, ...stash) {
  const table = new Table({ books, rules }).openMarket();
  table.own.tallies = { influence: influence - influenceOf(table, table.own) };
  table.own.stash = stash.map((name) => ({ name, with: [] }));
  return table;
}
const deal = (table, type, rest = {}) => ({ type, gang: table.own.id, ...rest });

describe('wages', () => {
  test('influence 33 earns 99, and 73 earns 584 where the book prints 730', () => {
    expect([localWage(33), localWage(73)]).toEqual([99, 584]);
  });

  test('are paid in thrones as the week ends', () => {
    const table = inTown(33);
    const { bank } = table;
    table.campaign.day = 6;
    expect(table.send({ type: 'endDay' }, 'any').bank - bank).toBe(25);
  });

  test('beating a gang moves the influence of both', () => {
    const table = inTown().maxOut();
    const both = () => [table.own, table.gang('reborn')].map((gang) => influenceOf(table, gang));
    const [own, theirs] = both();
    table.skirmish(['Vex'], table.ranks('reborn').slice(1, 2)).settle();
    expect(both()).toEqual([own + 2, theirs - 1]);
  });
});

describe('requisition', () => {
  const ask = (roll) => {
    const table = inTown(50);
    return table.send(deal(table, 'requisition', { item: 'chainsword' }), [roll]).own.stash[0]?.with.join();
  };

  test('against 40, a 29 is ordinary and a 19 is Good, where the book prints Good and Best', () => {
    expect([10, 19, 29, 50, 51].map(ask)).toEqual(['Best quality', 'Good quality', '', 'Poor quality', undefined]);
  });

  test('shows the odds that its D100 has', () => {
    const table = inTown(50);
    const rolled = Array.from({ length: 100 }, (_, face) => ask(face + 1));
    for (const { craft, chance } of outcomesOf(table, table.own, itemOf(table, 'chainsword')))
      expect(rolled.filter((got) => got === (craft ? itemOf(table, craft).name : '')).length / 100).toBe(chance);
  });

  test('has two tries for each 10 of influence', () => {
    const table = inTown(29);
    const command = deal(table, 'requisition', { item: 'autogun' });
    for (const roll of [100, 100, 100, 100]) table.send(command, [roll]);
    expect(table.refusal(command)).toMatch(/heard enough/);
  });

  test('rank has one item a week for nothing, up to its tier', () => {
    const table = inTown(50);
    const pull = (item) => deal(table, 'pullRank', { item });
    expect(table.refusal(pull('boltgun'))).toMatch(/does not cover/);
    expect(table.send(pull('chainsword')).stash).toEqual(['Chainsword']);
    expect([table.refusal(pull('chainsword')), table.refusal(pull('knife'))]).toEqual([
      expect.stringMatching(/already had/),
      expect.stringMatching(/one item a week/),
    ]);
  });
});

describe('subtlety', () => {
  test('a very rare purchase costs D5', () => {
    const table = inTown();
    expect(subtletyOf(table.send(deal(table, 'buy', { item: 'boltgun' }), [4]).own)).toBe(46);
  });

  test('with none left the base is raided, and a quarter of the bank is at stake', () => {
    const table = inTown(0).fund(400);
    table.own.tallies = { ...table.own.tallies, exposure: 50 };
    table.campaign.day = 6;
    table.send({ type: 'endDay' }, 'any');
    expect([table.pick('Let them in').bank, subtletyOf(table.own)]).toEqual([300, 10]);
  });
});

describe('commerce', () => {
  test('a Unique item is 70% off a Very Rare boltgun', () => {
    const table = inTown();
    expect(discountFor(table.own, itemOf(table, 'power-armour'), itemOf(table, 'boltgun'))).toBe(70);
  });

  test('a trade-in takes the ware and the rest of the price, and must be the rarer', () => {
    const table = inTown(22, 'Chainsword').fund(100);
    expect(table.refusal(deal(table, 'tradeIn', { stashed: 0, item: 'boltgun' }))).toMatch(/no rarer/);
    table.send(deal(table, 'tradeIn', { stashed: 0, item: 'flak-armour' }));
    expect([table.stash, table.bank]).toEqual([['Flak armour'], 75]);
  });

  test('common kit sells for 5% and rare for 25%, and haggling adds 10% a degree', () => {
    const table = inTown(22, 'Chainsword', 'Boltgun', 'Boltgun').fund(0);
    const sell = () => table.send(deal(table, 'sell', { stashed: 0 })).bank;
    expect([sell(), sell()]).toEqual([2, 27]);
    table.send(deal(table, 'talkUp'), [1, table.stats('Pip').ld - 3]);
    expect(sell()).toBe(72);
  });

  test('a clip is a twentieth of its gun, and special rounds a tenth, rounded up', () => {
    const table = inTown();
    const price = (item, gun) => listPriceOf(table, itemOf(table, item), itemOf(table, gun));
    expect([price('extra-ammo', 'lasgun'), price('hot-shot-power-pack', 'lasgun')]).toEqual([4, 7]);
  });
});

describe('after a battle', () => {
  function fought(showing) {
    const table = inTown().maxOut();
    const foes = table.ranks('reborn').slice(1, 3);
    const { name } = foes[0].sheet;
    table.skirmish(['Vex'], foes).settle({ [name]: { state: 'out', ...showing } });
    return { table, foe: table.ranks('reborn')[1] };
  }

  test('one who was knocked out is taken unhurt, and one who was poisoned is dead', () => {
    expect(fought({ marks: ['knocked-out'] }).foe).toMatchObject({ fate: 'captive', scars: [] });
    expect(fought({ marks: ['poisoned-to-death'] }).foe.fate).toBe('dead');
  });

  test('a captive who is softened up gives away a territory on a roll that would have failed', () => {
    const { table, foe } = fought({ marks: ['knocked-out'] });
    const { ld } = table.stats('Vex');
    const question = { type: 'interrogate', member: foe.id };
    table.send({ type: 'soften', member: foe.id }, [1, 1]).send(question, [6, ld + 2 - 6, 1]);
    expect(table.text).toMatch(/makes .* talk.\nThe Reborn hold/);
    expect(table.refusal(question)).toMatch(/questioned this week/);
  });

  test('a dose that was taken is gone', () => {
    const table = inTown().maxOut();
    table.own.restocks = false;
    table.who('Vex').sheet = { ...table.who('Vex').sheet, gear: ['Lux', 'Detox'] };
    table.skirmish(['Vex'], table.ranks('reborn').slice(1, 2)).settle({ Vex: { spent: ['lux'] } });
    expect(table.who('Vex').sheet.gear).toEqual(['Detox']);
  });
});
