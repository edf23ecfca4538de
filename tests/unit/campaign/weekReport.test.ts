import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGame } from '../../../src/campaign/pasting/readGame';
import { weekOf } from '../../../src/campaign/state/campaign';
import { fighterOf, readSheets } from '../../../src/gang/sheets/readSheets';
import { SHEET_FORMATS } from '../../../src/gang/sheets/writeSheet';
import { weekReportText, weekToReport } from '../../../src/present/campaign/weekReport';
import { campaignRules, USUAL_BOOKS } from '../../../src/ruleset/campaignRules';
import { Table } from '../support/campaign';
import { forumCampaign } from '../support/forumCampaign';

const plain = (text) => text.replace(/\p{Cf}/gu, '');
const report = (game, reader, scope = {}, markup = 'text') =>
  weekReportText(game, { week: weekToReport(game.campaign), reader, ...scope }, markup);
const told = (table, scope = {}) => plain(report(table, { gang: table.own.id }, { sheets: false, ...scope }));
const forum = () => new Table({ mode: 'gm' });

describe('a gang’s weekly report', () => {
  test('tells each day with its dice, and accounts for the bank', () => {
    const table = forum().fund(20);
    table.day(['Pip'], { kind: 'scavenge' }, [5, 7]);
    expect(told(table)).toMatch(/Day 1\n(- .*\n)*- .*Pip.*\(Scavenging, rolled 5 on D6/);
    expect(told(table)).toContain('Bank: 27 thrones. It began at 0, took in 27 and paid out 0.');
    expect(told(table)).toContain('Day 1. Scavenging: Bank +7');
    expect(told(table, { dice: false })).not.toContain('rolled');
  });

  test('puts a battle in the week that brought it about, with each veteran’s experience and wounds', () => {
    const table = forum().maxOut();
    table.campaign.day = 6;
    table.skirmish(['Vex', 'Pip'], [table.ranks('reborn')[1]]);
    table.campaign.day = 7;
    table.settle({ Pip: { state: 'down' } }, [5]);
    expect(told(table, { week: 1 })).toMatch(/Skirmish in West Cirset, day 7, 3 rounds\n- .*victory for/);
    expect(told(table, { week: 1 })).toMatch(
      /- Pip: Down. Experience 500 to 505. Shared in a victory \+5.\n {2}- Pip gets up/,
    );
    expect(told(table, { week: 2 })).not.toContain('Skirmish');
  });

  test('numbers each player’s options, and keeps back a roll that waits for the GM', () => {
    const table = forum();
    const options = [{ label: 'Pay', cost: 5, hint: 'They go away.' }, { label: 'Run' }];
    table.run([{ do: 'choose', prompt: 'A toll.', options }]);
    table.send({ type: 'holdRolls', on: true }).run([{ do: 'roll', table: 'mutation' }], [2]);
    expect(told(table)).toContain(
      'Player 1 to choose\n- A toll.\n  - (1) Pay, for 5 thrones. They go away.\n  - (2) Run.',
    );
    expect(told(table)).toContain('the GM has yet to rule on 1 roll');
    expect(told(table)).not.toContain(table.rules.tables.mutation.rows[1].name);
  });

  test('has captives, offers and what has been learnt of rivals', () => {
    const table = forum().openMarket();
    table.own.market.offers = [{ id: 'r1', name: 'Bolter', lots: [{ ware: { name: 'Bolter', with: [] }, price: 44 }] }];
    table.send({ type: 'setFate', member: table.id('Pip'), fate: 'captive', by: 'reborn' });
    table.send({ type: 'demandRansom', member: table.id('Pip'), amount: 60 });
    expect(told(table)).toMatch(/Pip is held by .*Reborn at the .*\. The ransom is 60 thrones\./);
    expect(told(table)).toContain('- Bolter: 44 thrones');
    expect(told(table)).not.toContain('They hold');
    table.own.knows = [table.holdings('reborn').find(({ place }) => place === 'south-cirset').id];
    expect(told(table)).toMatch(/They hold the .* in South Cirset\./);
  });

  test.each(SHEET_FORMATS)('ends with sheets that read back, in %s', (markup) => {
    const table = forum();
    const text = report(table, { gang: table.own.id }, {}, markup);
    const { readings } = readSheets(table.rules.market, text.slice(text.search(/^.{0,3}Name:/m)));
    expect(readings.map((reading) => fighterOf(reading).name)).toEqual(
      table.ranks(table.own.id).map(({ sheet }) => sheet.name),
    );
  });

  test.each(SHEET_FORMATS)('pastes back whole, with its bank and territories and no doubts, in %s', (markup) => {
    const table = forum().fund(1234);
    table.campaign.players[0].name = 'Ann @home';
    const open = table.rules.sector.places.filter(({ room }) => room);
    for (const [index, { id }] of open.entries())
      table.send({
        type: 'grantTerritory',
        gang: table.own.id,
        kind: table.rules.territories[index % table.rules.territories.length].id,
        place: id,
      });
    table.send({ type: 'narrate', text: 'Restocked for 20 thrones: Frag grenade.\nSheets' });
    const post = readGame(table.rules, report(table, { gang: table.own.id }, {}, markup));
    expect(post.warnings).toEqual([]);
    expect(post.gang).toEqual({
      name: table.own.name,
      bank: 1234,
      territories: table.holdings(table.own.id).map(({ kind, place }) => ({ kind, place })),
    });
    expect(post.readings).toHaveLength(table.ranks(table.own.id).length);
    expect(post.careers.get(post.readings[0].key).player).toBe('Ann @home');
  });

  test('names the options of long choices, and explains each only once', () => {
    const table = forum();
    const options = Array.from({ length: 13 }, (_, place) => ({ label: `Trick ${place}`, hint: `Does ${place}.` }));
    for (const prompt of ['First?', 'Second?']) table.run([{ do: 'choose', prompt, options }]);
    expect(told(table)).toContain('- Second?\n  - Name one: Trick 0; Trick 1;');
    expect(told(table).match(/Trick 12\. Does 12\./g)).toHaveLength(1);
  });

  test('lists an election’s candidates with their backers, and captives whose fate is open', () => {
    const table = forum().maxOut();
    for (const member of table.ranks(table.own.id)) member.sheet = { ...member.sheet, leader: false };
    const [captive] = table.ranks('reborn').slice(-1);
    table.send({ type: 'vote', player: table.campaign.players[0].id, member: table.id('Vex') });
    table.send({ type: 'setFate', member: captive.id, fate: 'captive', by: table.own.id });
    expect(told(table)).toMatch(/must elect a leader. Yet to vote: Player 2.\n(- .*\n)*- Vex, backed by Player 1/);
    expect(told(table)).toContain(`to decide the fate of ${captive.sheet.name}`);
  });

  test.each(SHEET_FORMATS)('keeps users’ text as text, in %s', (markup) => {
    const table = forum();
    const hostile = '[url=x]<img>[/url] **@all**';
    table.campaign.name = hostile;
    for (const holder of [table.own, table.campaign.players[0]]) holder.name = hostile;
    table.who('Pip').sheet = { ...table.who('Pip').sheet, name: hostile };
    const text = report(table.send({ type: 'narrate', text: hostile }), { gang: table.own.id }, {}, markup);
    expect(plain(text).match(/url=x/g).length).toBeGreaterThan(6);
    expect(text).not.toMatch(/(?<!\\)(\[url|\[\/url|<img|@all)/);
  });

  test('has a solo player’s purse only once there is something in it', () => {
    const table = new Table();
    expect(told(table)).not.toContain('purse');
    expect(told(table.fund(15, table.campaign.players[0].id))).toContain('Your purse: 15 thrones.');
  });

  test('of long ago has that week’s balance, and nothing of today’s', () => {
    const table = forum().fund(30);
    table.campaign.day = 21;
    table.fund(500);
    expect(told(table, { week: 1, sheets: true })).toContain('Bank: 30 thrones.');
    expect(told(table, { week: 1, sheets: true })).not.toContain('Pip');
    expect(() => told(table, { week: 5 })).toThrow('there is no week 5; this campaign is in week 4');
  });
});

/** The same campaign, with everything changed or dropped that this gang, or the public, should not know. */
function withOtherSecrets({ rules, campaign }, id) {
  const reader = campaign.gangs.find((gang) => gang.id === id);
  const knows = (thing) => reader?.knows.includes(thing);
  const isBase = (territory) => campaign.gangs.some(({ base, noticed }) => base === territory && noticed);
  const accounts = [id, ...campaign.players.flatMap((player) => (player.gang === id ? player.id : []))];
  const isIn = ({ sides }) => sides.some(({ gang }) => gang === id);
  const isMet = (gang) => gang.noticed || reader?.sightings[gang.id];
  const bodged = [{ name: 'Lasgun', with: ['Suspect work'] }];
  const secrets = { stash: bodged, heat: 99, grudges: {}, knows: [], sightings: {}, market: null, tallies: {} };
  return {
    rules,
    campaign: {
      ...campaign,
      seed: 'secret',
      gangs: campaign.gangs.map((gang) =>
        gang === reader ? gang : { ...gang, ...secrets, name: isMet(gang) ? gang.name : 'Secret' },
      ),
      players: campaign.players.map((player) => (player.gang === id ? player : { ...player, name: 'Secret' })),
      members: campaign.members.flatMap((member) => {
        if (member.gang === id) return member;
        return id && member.captivity?.by === id ? { ...member, scars: [], sheet: { name: member.sheet.name } } : [];
      }),
      territories: campaign.territories.filter(
        (each) =>
          each.owner === id ||
          knows(each.id) ||
          isBase(each.id) ||
          campaign.plans.some((plan) => plan.territory === each.id && knows(plan.id)),
      ),
      accounts: Object.fromEntries(Object.entries(campaign.accounts).filter(([account]) => accounts.includes(account))),
      ledger: campaign.ledger.filter(({ from, to }) => accounts.includes(from) || accounts.includes(to)),
      plans: campaign.plans.flatMap((plan) => (plan.gang === id ? plan : knows(plan.id) ? { ...plan, party: [] } : [])),
      choices: campaign.choices.filter(({ scope }) => scope.gang === id),
      fights: campaign.fights.filter(isIn),
      journal: campaign.journal.map((entry) =>
        !entry.seenBy || entry.seenBy.includes(id) ? entry : { ...entry, text: 'Secret', roll: undefined },
      ),
      aftermaths: campaign.aftermaths.map((each) => ({
        ...each,
        ...(!isIn(each) && { name: 'Secret', rounds: 99 }),
        veterans: each.veterans.filter(({ side }) => each.sides[side].gang === id),
      })),
    },
  };
}

describe('over played campaigns', async () => {
  const rules = await campaignRules(USUAL_BOOKS);
  const days = [];
  for (const seed of ['a', 'b'])
    forumCampaign(rules, { seed, days: 22, books: USUAL_BOOKS, onDay: (game) => days.push(game) });
  const moments = fc.tuple(fc.nat(days.length - 1), fc.nat(9), fc.nat(2)).map(([day, gang, back]) => {
    const { gangs } = days[day].campaign;
    return { day, id: gangs.at(gang)?.id, week: Math.max(1, weekOf(days[day].campaign) - back) };
  });
  const holds = (check) =>
    fc.assert(
      fc.property(moments, ({ day, id, week }) =>
        check(days[day], id, (game) => report(game, id ? { gang: id } : 'all', { week })),
      ),
      { seed: 8, numRuns: 150 },
    );

  test('there are secrets to keep, and the GM’s report has them', () => {
    const isSome = (holds) => days.some(({ campaign }) => holds(campaign));
    expect(isSome(({ plans }) => plans.length)).toBe(true);
    expect(isSome(({ aftermaths }) => aftermaths.some(({ sides }) => sides.every(({ gang }) => gang)))).toBe(true);
    expect(isSome(({ gangs }) => gangs.some(({ noticed }) => !noticed))).toBe(true);
    const game = days[12];
    const text = plain(report(game, 'gm'));
    const entries = game.campaign.journal.filter(({ day }) => day > 7);
    expect(entries.filter((entry) => !text.includes(entry.text))).toEqual([]);
  });

  test('no report changes with another gang’s territories, plans, bank, roster, kit or private fights', () =>
    holds((game, id, write) => void expect(write(withOtherSecrets(game, id))).toBe(write(game))));

  test('no report names an unnoticed gang, or its players, to those who have not met it', () =>
    holds((game, id, write) => {
      const { gangs, players, journal } = game.campaign;
      const hasMet = ({ name, id: other }) =>
        gangs.find((gang) => gang.id === id)?.sightings[other] ||
        journal.some(({ seenBy, text, gang }) => gang === other && seenBy?.includes(id) && text.includes(name));
      for (const gang of gangs.filter((each) => !each.noticed && each.id !== id && !hasMet(each)))
        for (const { name } of [gang, ...players.filter((player) => player.gang === gang.id)])
          expect(plain(write(game))).not.toContain(name);
    }));
});
