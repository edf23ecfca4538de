// What the gang, market and ledger tabs work out for themselves.
import { describe, expect, test } from 'vitest';
import { incomeOf, usualIncomeOf } from '../../../src/campaign/days/income';
import { daysBetween } from '../../../src/campaign/map/routes';
import { openDice, scriptedDice, sum } from '../../../src/rules/dice';
import { progressOf, statShifts } from '../../../src/ui/campaign/gang/career';
import { changeText, stashOf } from '../../../src/ui/campaign/gang/stock';
import { accountsOf, statementOf } from '../../../src/ui/campaign/ledger/statement';
import { envoysOf } from '../../../src/ui/campaign/market/envoy';
import { Table } from '../support/campaign';

const ware = (name, ...fitted) => ({ name, with: fitted });

describe('a fighter’s record', () => {
  test('progress is measured from one rank to the next, and is full at the last', () => {
    expect(progressOf(66)).toMatchObject({ rank: { experience: 61 }, next: { experience: 81 }, share: 0.25 });
    expect(progressOf(900)).toMatchObject({ rank: { name: 'Mighty Ganger' }, next: undefined, share: 1 });
  });

  test('each lost point is put down to the injury or ailment that took it', () => {
    const table = new Table().run([
      { do: 'scar', id: 'left-eye-blinded' },
      { do: 'ail', name: 'Shakes', changes: { bs: -1, ld: 1 } },
    ]);
    const shiftOf = statShifts(table, table.who('Vex'));
    const { bs, ws } = table.who('Vex').sheet.stats;
    expect(shiftOf('bs')).toEqual({ unhurt: bs, now: bs - 2, causes: ['Blind left eye −1', 'Shakes −1'] });
    expect(shiftOf('ld').causes).toEqual(['Shakes +1']);
    expect(shiftOf('ws')).toEqual({ unhurt: ws, now: ws, causes: [] });
  });
});

describe('kit', () => {
  test('like wares are piled, but not with one that is fitted or was found', () => {
    const table = new Table();
    const plain = ware('Lasgun');
    table.own.stash = [plain, ware('Lasgun', 'Red-dot laser sight'), plain, { ...plain, found: true }];
    expect(stashOf(table, table.own).map(({ name, count, place }) => [name, count, place])).toEqual([
      ['Lasgun', 2, 2],
      ['Lasgun', 1, 3],
      ['Lasgun (Red-dot laser sight)', 1, 1],
    ]);
  });

  test('a purchase is told by what it changes', () => {
    const table = new Table();
    const vex = table.who('Vex');
    vex.sheet = { ...vex.sheet, weapons: ['Sword', 'Laspistol'], armour: 'Flak armour' };
    expect(changeText(table, vex, ware('Mesh armour'))).toBe('Save 4+ → 5+');
    expect(changeText(table, vex, ware('Autopistol'))).toBe('Against the laspistol: Ammo 2+ → 4+');
    expect(changeText(table, vex, ware('Laspistol'))).toBe('');
  });
});

describe('the trip to Gelttown', () => {
  test('the nearest is sent, and of those one with nothing else to do', () => {
    const table = new Table();
    const far = table.rules.sector.places.find(({ id }) => daysBetween(table, id, 'gelttown') > 1);
    for (const member of table.ranks(table.own.id)) member.place = far.id;
    for (const name of ['Deacon', 'Pip']) table.who(name).place = 'gelttown';
    table.send({ type: 'assign', members: [table.id('Deacon')], days: [0], job: { kind: 'scavenge' } });
    expect(envoysOf(table, table.own.id)).toMatchObject({
      bound: undefined,
      best: { member: { id: table.id('Pip') }, days: [0], dropped: 0 },
    });
  });

  test('one who has the job later in the week is already bound there', () => {
    const table = new Table();
    table.send({ type: 'assign', members: [table.id('Moth')], days: [3], job: { kind: 'trade' } });
    expect(envoysOf(table, table.own.id).bound).toMatchObject({ member: { id: table.id('Moth') }, leaves: 3 });
  });
});

describe('the ledger', () => {
  test('a statement runs one account’s balance through its days and weeks', () => {
    const ledger = [
      { day: 0, from: null, to: 'bank', amount: 100, why: 'Income' },
      { day: 2, from: null, to: 'rival', amount: 999, why: 'Theirs' },
      { day: 2, from: 'bank', to: 'purse', amount: 30, why: 'Share' },
      { day: 7, from: 'bank', to: null, amount: 90, why: 'Robbed' },
    ];
    const { lines, weeks, closes } = statementOf(ledger, 'bank', 8);
    expect(lines.map(({ change, balance }) => [change, balance])).toEqual([
      [100, 100],
      [-30, 70],
      [-90, -20],
    ]);
    expect(weeks).toEqual([
      { week: 1, income: 100, spent: 30 },
      { week: 2, income: 0, spent: 90 },
    ]);
    expect(closes).toEqual([100, 100, 70, 70, 70, 70, 70, -20, -20]);
  });

  test('a GM has the bank and each purse, and a solo player who serves another gang only a purse', () => {
    const namesIn = (table) => accountsOf(table, table.own).map(({ name }) => name);
    expect(namesIn(new Table({ mode: 'gm' }))).toEqual(['The bank', 'Player 1’s purse', 'Player 2’s purse']);
    const solo = new Table();
    expect(namesIn(solo)).toEqual(['The bank']);
    solo.own.computer = true;
    expect(namesIn(solo)).toEqual(['Your purse']);
  });

  test.each(['gambling-den', 'drinking-hole'])('the usual income of a %s is the mean of every throw', (kind) => {
    const table = new Table();
    const territory = { ...table.holdings()[0], kind };
    const totals = Array.from({ length: 1000 }, (_, count) => {
      const faces = [...String(count).padStart(3, '0')].map((digit) => Number(digit) + 1);
      return incomeOf({ ...table, dice: openDice(scriptedDice(faces)) }, territory).total;
    });
    expect(usualIncomeOf(table, territory)).toBeCloseTo(sum(totals) / totals.length);
  });
});
