import { describe, expect, test } from 'vitest';
import { found } from '../../../src/campaign/founding';
import { auditShare } from '../../../src/campaign/gangs/shares';
import { CORE_RULES, READY_SHARES, usualCharter } from '../../../src/ruleset/campaignRules';
import { Table } from '../support/campaign';

const game = { rules: CORE_RULES };
const sheets = (share) => usualCharter(READY_SHARES).shares[share].fighters.map(({ sheet }) => sheet);

describe('a player’s share', () => {
  test.each([0, 1, 2])('of the ready-made survivors keeps to the rules: %i', (share) =>
    expect(auditShare(game, sheets(share)).faults).toEqual([]),
  );

  test('is 300 for up to three fighters and 150 of common kit for each, and the rest is pocket change', () => {
    const [vex, deacon, moth] = sheets(0);
    expect(auditShare(game, [vex]).left).toBe(300 - 100 + 150 - 135);
    expect(auditShare(game, [vex, deacon, moth, moth]).faults).toContain('A player has 1 to 3 fighters.');
    expect(auditShare(game, [{ ...vex, weapons: ['Power sword'] }]).faults).toEqual([
      'Vex: Its kit costs 195, and the limit is 150.',
      'Vex: Power sword is not common kit.',
    ]);
    expect(auditShare(game, [vex, deacon], true).faults).toEqual(['The fighters cost 470, and the limit is 300.']);
  });

  test('of veterans is taken as it stands, injuries and territories included', () => {
    const [vex] = sheets(0);
    const fighters = [{ sheet: { ...vex, experience: 300, stats: { ...vex.stats, t: 2 } }, scars: ['chest-wound'] }];
    const charter = {
      ...usualCharter(),
      shares: [{ name: 'Ash', purse: 7, fighters }],
      territories: [{ kind: 'Slag' }],
      bank: 500,
    };
    const table = new Table();
    table.campaign = found(CORE_RULES, { name: 'Old game', mode: 'gm', seed: '1', books: [], gangs: [charter] });
    expect([table.stats('Vex').t, table.who('Vex').sheet.stats.t, table.bank, table.holdings()[0].kind]).toEqual([
      2,
      3,
      500,
      'slag',
    ]);
  });
});

describe('players who share a gang', () => {
  test('each have a purse, and may pay from it', () => {
    const table = new Table({ mode: 'gm' });
    const [{ id: purse }] = table.campaign.players;
    const before = table.campaign.accounts[purse];
    table.send({ type: 'buy', gang: table.own.id, item: 'knife', purse });
    table.send({ type: 'transfer', from: purse, to: table.own.id, amount: 10 });
    expect([before - table.campaign.accounts[purse], table.bank]).toEqual([15, 10]);
  });

  test('elect a leader by a majority, who can then only be challenged', () => {
    const table = new Table({ mode: 'gm', shares: 3 }).maxOut().row('serious-injury', 1);
    const vote = (player, name) => ({
      type: 'vote',
      player: table.campaign.players[player].id,
      member: table.id(name),
    });
    table.run([{ do: 'raise', stats: ['ld'] }], [], 'Sable').run([{ do: 'raise', stats: ['ld'] }], [], 'Rook');
    expect(table.refusal(vote(0, 'Pip'))).toMatch(/needs Leadership 7/);
    expect(table.send(vote(0, 'Sable')).send(vote(1, 'Rook')).who('Sable').sheet.leader).toBe(false);
    expect(table.send(vote(2, 'Sable')).who('Sable').sheet.leader).toBe(true);
    expect(table.refusal(vote(0, 'Rook'))).toMatch(/only by a challenge/);
    table
      .send({ type: 'challenge', member: table.id('Rook') })
      .pick('Fight', [1])
      .settle({ winner: 1 });
    expect([table.who('Sable').sheet.leader, table.who('Rook').sheet.leader]).toEqual([true, false]);
  });

  test('may join and leave, with or without their fighters', () => {
    const table = new Table({ mode: 'gm' });
    table.send({ type: 'join', gang: table.own.id, share: usualCharter(3).shares[2] });
    const [first, , third] = table.campaign.players;
    expect(table.who('Rook').owner).toBe(third.id);
    const again = { type: 'join', gang: table.own.id, player: third.id, share: usualCharter().shares[0] };
    expect(table.refusal(again)).toBe('A player has 1 to 3 fighters.');
    table.send({ type: 'leave', player: third.id, stay: true }).send({ type: 'leave', player: first.id, stay: false });
    expect([table.who('Rook'), table.who('Vex')]).toMatchObject([{ fate: 'free', owner: null }, { fate: 'gone' }]);
  });
});

test('a GM’s gang is not finished while its fighters live as captives', () => {
  const table = new Table({ mode: 'gm', shares: 1 }).maxOut();
  table.skirmish(['Vex', 'Deacon', 'Moth'], [table.ranks('reborn')[1]]);
  table.settle({ winner: 1, Vex: { state: 'down' }, Deacon: { state: 'down' }, Moth: { state: 'down' } });
  expect([table.who('Vex').fate, table.own.fallen]).toEqual(['captive', false]);
  expect(table.send({ type: 'release', member: table.id('Vex') }).who('Vex').fate).toBe('free');
});

test('a GM can veto what a rival has planned before it strikes', () => {
  const table = new Table({ mode: 'gm', rivalsAct: true });
  while (!table.campaign.plans.length) table.send({ type: 'endDay' }, `day ${table.campaign.day}`);
  const [{ id, party }] = table.campaign.plans;
  table.send({ type: 'callOff', plan: id, veto: true });
  expect(table.told).toMatchObject([{ ruling: true, text: expect.stringContaining('The GM vetoes') }]);
  expect(table.campaign.plans.filter((plan) => plan.party.includes(party[0]))).toEqual([]);
});
