import { describe, expect, test } from 'vitest';
import { contractsFor, termsFor } from '../../../../src/books/dark-millennium/campaign/contracts';
import { MAGAZINES, PRICE_LIST } from '../../../../src/books/dark-millennium/campaign/prices';
import { CONTRACTS } from '../../../../src/books/dark-millennium/campaign/seeds';
import { checkCampaign } from '../../../../src/campaign/checkCampaign';
import { scoutingNeed } from '../../../../src/campaign/days/work';
import { itemsOf } from '../../../../src/campaign/members/kit';
import { campaignFile, readCampaignFile } from '../../../../src/match/campaign/campaignFile';
import { openingOf } from '../../../../src/match/campaign/opening';
import { setupOf } from '../../../../src/match/campaign/staging';
import { seededDice } from '../../../../src/rules/dice';
import { campaignRules } from '../../../../src/ruleset/campaignRules';
import { Table } from '../../support/campaign';

const books = ['dark-millennium'];
const rules = await campaignRules(books);
const newTable = () => new Table({ books, rules }).fund(1000);
const deal = (table, type, rest = {}) => ({ type, gang: table.own.id, ...rest });

describe('the Free Trader', () => {
  function paid(item, searches, dice, table = newTable().openMarket()) {
    table.send(deal(table, 'askTrader', { item, searches }), dice);
    const buy = deal(table, 'buyFromTrader', { item });
    return table.refusal(buy) ? null : 1000 - table.send(buy).bank;
  }

  test('prices only items that exist', () => {
    const ids = itemsOf({ rules }).map(({ id }) => id);
    expect([...PRICE_LIST.keys(), ...MAGAZINES.keys()].filter((id) => !ids.includes(id))).toEqual([]);
  });

  test('has what is Rare on 5+ and Very Rare on 6, or by searching on 4+ and 5+ at double the price', () => {
    const tries = (item, searches) => [3, 4, 5, 6].map((face) => paid(item, searches, [face]));
    expect(tries('power-sword', false)).toEqual([null, null, 200, 200]);
    expect(tries('power-sword', true)).toEqual([null, 400, 400, 400]);
    expect(tries('power-fist', false)).toEqual([null, null, null, 450]);
    expect(tries('power-fist', true)).toEqual([null, null, 900, 900]);
  });

  test('adds a D6 for each 100 credits or part of it, away from Gelttown', () => {
    expect(paid('bolt-pistol', false, [5, 6, 3], newTable())).toBe((175 + 9) / 4);
  });

  test('finds a master on a 6, who does one piece of work for four times the price', () => {
    const table = newTable().openMarket();
    table.who('Vex').sheet = { ...table.who('Vex').sheet, weapons: ['Chainsword'] };
    const order = { member: table.id('Vex'), slot: 0 };
    const work = { type: 'masterCraft', ...order, craft: 'crafted-force' };
    expect(table.refusal(deal(table, 'buy', { ...order, item: work.craft }))).toMatch(/needs a master/);
    table.send({ type: 'askForCraftsman', ...order }, [6]).send(work);
    expect([table.bank, table.who('Vex').sheet.weapons[0].with]).toEqual([700, ['Master-crafted force']]);
    expect(table.refusal({ ...work, craft: 'crafted-aim' })).toMatch(/does not have/);
  });

  test('is asked once a week, and the stalls no longer have what is Rare', () => {
    const table = newTable();
    const ask = deal(table, 'askTrader', { item: 'boltgun' });
    expect(table.send(ask, [1]).refusal(ask)).toMatch(/this week/);
    expect(table.refusal(deal(table, 'buy', { item: 'boltgun' }))).toMatch(/Ask the Free Trader/);
  });
});

describe('magazines', () => {
  const fight = (table) => table.skirmish(['Anvil'], table.ranks('reborn').slice(1, 2));
  const clip = (table) => setupOf(fight(table), table.fight, true).sides[0].fighters[0].weapons[0].clip;

  test('rare rounds that were fired are missing from the next battle, until more are bought', () => {
    const table = newTable().openMarket().maxOut();
    fight(table).settle({ Anvil: { fired: [{ id: 'heavy-stubber', rounds: 40 }] } });
    expect(clip(table)).toBe(80);
    table.settle().send(deal(table, 'askForRounds', { gun: 'heavy-stubber' }), [5]);
    table.send(deal(table, 'buyRounds', { gun: 'heavy-stubber' }));
    expect([table.bank, clip(table)]).toEqual([970, 100]);
  });

  test('an auto repairer recharges las packs, and a fuel rod plasma too, but neither makes bullets', () => {
    const costs = (name, id) => {
      const table = newTable().openMarket().maxOut();
      table.own.stash = [{ name, with: [] }];
      table.who('Anvil').sheet = { ...table.who('Anvil').sheet, weapons: ['Lasgun', 'Plasma pistol', 'Autopistol'] };
      fight(table).settle({ Anvil: { fired: [{ id, rounds: 10 }] } });
      return `rounds ${id}` in table.own.tallies;
    };
    const guns = ['lasgun', 'plasma-pistol', 'autopistol'];
    expect(guns.map((id) => costs('Auto repairer', id))).toEqual([false, true, true]);
    expect(guns.map((id) => costs('Isotropic fuel rod', id))).toEqual([false, false, true]);
  });

  test('common ones are bought by the magazine, and the rest is kept for next time', () => {
    const table = newTable().openMarket().maxOut();
    const fire = () => fight(table).settle({ Anvil: { fired: [{ id: 'lasgun', rounds: 40 }] } }).bank;
    expect([fire(), fire(), fire()]).toEqual([993, 993, 986]);
  });
});

describe('weapon law', () => {
  const visit = (table, dice) => table.day(['Anvil'], { kind: 'travel', place: 'gelttown' }, dice);
  const isArmed = (table) => JSON.stringify(table.who('Anvil').sheet.weapons).includes('stubber');

  test('a heavy weapon in Gelttown is stopped on 4+, and lost if a bribe fails', () => {
    expect(visit(newTable(), [3]).choice).toBeUndefined();
    expect(isArmed(visit(newTable(), [4]).pick('Offer a bribe', [4, 4]))).toBe(false);
  });

  test('each level of Bribery and of Forger is worth a pip', () => {
    expect(isArmed(visit(newTable().teach('Anvil', 'Bribery'), [4]).pick('Offer a bribe', [4, 4]))).toBe(true);
    expect(visit(newTable().teach('Pip', 'Forger*2'), [5]).choice).toBeUndefined();
  });
});

describe('contracts', () => {
  function take(contract, dice) {
    const table = newTable().maxOut();
    table.campaign.day = [0, 7, 14, 21].find((day) =>
      contractsFor({ campaign: { ...table.campaign, day } }, table.own).includes(contract),
    );
    const party = table.ranks(table.own.id);
    const terms = termsFor(table, contract, party);
    const command = deal(table, 'takeContract', { contract: contract.id, party: party.map(({ id }) => id) });
    return { table: table.send(command, dice), terms, command };
  }

  test.each(CONTRACTS)('$name comes up, is staged under the book, and pays what was shown', (contract) => {
    const { table, terms, command } = take(contract, [6, 6, 6, 6, 1]);
    expect(table.fight.sides[1].strangers).toHaveLength(terms.enemies.length);
    expect(openingOf(table, table.fight, true).setup.terms.books).toEqual(books);
    table.settle({}, 'any');
    expect(table.campaign.ledger.findLast(({ why }) => why.startsWith('Contract')).amount).toBe(terms.fee);
    expect(table.refusal(command)).toMatch(/taken a contract/);
    checkCampaign(table);
  });

  test('good terms and groundwork raise the fee and thin the enemy, and wait whole in an export', async () => {
    const { table, terms } = take(CONTRACTS[0], [1, 1, 1, 1, 1]);
    expect(table.fight.sides[1].strangers.length).toBeLessThan(terms.enemies.length);
    const campaign = { ...table.campaign, dice: seededDice('export') };
    const file = JSON.parse(JSON.stringify(await campaignFile(campaign, true, async () => undefined)));
    expect((await readCampaignFile('c.json', file)).game.campaign).toEqual(campaign);
    expect(table.settle({}, 'any').bank).toBe(1000 + Math.round(1.25 * terms.fee));
  });
});

describe('skills', () => {
  test('an advance raises a level, or a further characteristic', () => {
    const table = newTable().teach('Vex', 'Scout');
    const before = scoutingNeed(newTable(), newTable().who('Anvil'));
    table
      .run([{ do: 'chooseSkill' }])
      .pick('Scout*2')
      .run([{ do: 'chooseStat' }])
      .pick('+1 Fellowship');
    expect(table.who('Vex').sheet).toMatchObject({ skills: expect.arrayContaining(['Scout*2']), scores: { fel: 8 } });
    expect(scoutingNeed(table, table.teach('Anvil', 'Scout').who('Anvil'))).toBe(before + 1);
  });

  test('a hired character rolls its Wounds, and chooses a skill for each point', () => {
    const table = newTable();
    table.send(deal(table, 'hire', { profile: 'bounty-hunter', name: 'Ann' }), [1, 1, 5]);
    for (const level of [2, 3, 4, 5]) table.pick(`Tracking*${level}`);
    expect([table.who('Ann').sheet.scores.pool, table.choice]).toEqual([8, undefined]);
  });

  test('Survival gets up on one less, Trade finds on one less, and Fencing sells for a tenth more', () => {
    const table = newTable().openMarket().maxOut().teach('Pip', 'Survival', 'Trade', 'Fencing*2');
    table.skirmish(['Vex', 'Pip'], table.ranks('reborn').slice(1, 2)).settle({ Pip: { state: 'down' } }, [3]);
    expect(table.text).toContain('Pip gets up');
    table
      .send(deal(table, 'askTrader', { item: 'boltgun' }), [4])
      .send(deal(table, 'buyFromTrader', { item: 'boltgun' }));
    expect(table.send(deal(table, 'sell', { stashed: 0 })).bank).toBe(1000 - 107 + 70);
  });

  test('as a week ends a Mechanic earns, and an Instructor teaches', () => {
    const table = newTable().teach('Vex', 'Mechanic*2', 'Instructor*2');
    const { experience } = table.who('Pip').sheet;
    Object.assign(table.own, { noticed: true });
    table.campaign.day = 6;
    table.send({ type: 'endDay' }, [4, 5]);
    expect([table.bank, table.who('Pip').sheet.experience]).toEqual([1010, experience + 2]);
  });
});
