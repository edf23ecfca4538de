import { describe, expect, test } from 'vitest';
import { knowsOf } from '../../../src/campaign/map/territories';
import { Table } from '../support/campaign';

const outpost = (table, gang, place) => table.holdings(gang).find((territory) => territory.place === place);

/** The Reborn's homestead in South Cirset, with nobody or somebody on it. */
function attack(kind, guarded) {
  const table = new Table().maxOut().fund(0);
  const territory = outpost(table, 'reborn', 'south-cirset').id;
  table.own.knows = [territory];
  if (guarded) table.ranks('reborn')[1].place = 'south-cirset';
  if (guarded) table.ranks('reborn')[1].errand = { kind: 'guard', territory };
  table.send({ type: 'plan', gang: table.own.id, kind, territory, party: [table.id('Vex'), table.id('Pip')] });
  return table.send({ type: 'endDay' }, guarded ? [6, 1] : []);
}

describe('days', () => {
  test('carry a far job over until the fighter gets there, and then bring it home', () => {
    const table = new Table().fund(0);
    const territory = table.territory('vents', 'ulysses-arse');
    const places = [table.day(['Pip'], { kind: 'collect', territory }).who('Pip').place];
    for (const dice of [[7], [], []]) places.push(table.send({ type: 'endDay' }, dice).who('Pip').place);
    expect([places, table.bank]).toEqual([['east-cirset', 'ulysses-arse', 'east-cirset', 'west-cirset'], 7]);
  });

  test('keep a guard at its post', () => {
    const table = new Table();
    table.day(['Pip'], { kind: 'guard', territory: table.territory('vents', 'little-gelt') });
    expect(table.send({ type: 'endDay' }).who('Pip').place).toBe('little-gelt');
  });

  test('can be given the same jobs as last week', () => {
    const table = new Table();
    const again = { type: 'sameAsLastWeek', gang: table.own.id };
    expect(table.refusal(again)).toBe('Nobody had a job last week.');
    table.send({ type: 'assign', members: [table.id('Pip')], days: [2, 4], job: { kind: 'heal' } });
    for (let day = 0; day < 7; day++) table.send({ type: 'endDay' }, 'any');
    expect(table.who('Pip').rota.filter(Boolean)).toEqual([]);
    expect(
      table
        .send(again)
        .who('Pip')
        .rota.map((job) => job?.kind ?? '')
        .join(),
    ).toBe(',,heal,,heal,,');
  });

  test('that are suggested collect from every territory', () => {
    const table = new Table();
    const territories = [table.own.base, table.territory('vents', 'ulysses-arse'), table.territory('slag')];
    const jobs = table
      .send({ type: 'suggestJobs', gang: table.own.id })
      .ranks(table.own.id)
      .flatMap(({ rota }) => rota);
    expect(jobs.flatMap((job) => (job?.kind === 'collect' ? job.territory : [])).sort()).toEqual(territories.sort());
  });
});

describe('an attack', () => {
  test('needs the territory to have been scouted', () => {
    const table = new Table();
    const secret = () => outpost(table, 'reborn', 'south-cirset');
    const raid = { type: 'plan', gang: table.own.id, kind: 'raid', territory: secret().id, party: [table.id('Vex')] };
    expect(table.refusal(raid)).toBe('The gang does not know where that is.');
    table.day(['Pip'], { kind: 'scout', gang: 'reborn' }, [4, 2]);
    expect([knowsOf(table, table.own, secret()), table.own.sightings.reborn.fighters.length]).toEqual([
      true,
      table.ranks('reborn').length,
    ]);
    expect(table.refusal(raid)).toBeUndefined();
  });

  test('on an empty territory loots it or burns it with no fight', () => {
    const looted = attack('raid').pick('Loot', [4, 5, 6]);
    expect([looted.bank, outpost(looted, 'reborn', 'south-cirset').drained]).toEqual([15, 1]);
    const burnt = attack('raid').pick('Burn');
    expect([outpost(burnt, 'reborn', 'south-cirset'), burnt.gang('reborn').grudges[burnt.own.id]]).toEqual([
      undefined,
      3,
    ]);
  });

  test('is met by whoever is in the settlement, and takes the territory only by winning', () => {
    expect(attack('assault', true).fight.sides[1].members).toHaveLength(1);
    expect(attack('assault', true).settle().holdings()).toHaveLength(2);
    expect(attack('assault', true).settle({ winner: null }).holdings()).toHaveLength(1);
  });

  test('is written down under the day on which it struck', () => {
    const { campaign, told } = attack('assault', true).settle();
    expect([campaign.day, campaign.aftermaths[0].day, ...new Set(told.map(({ day }) => day))]).toEqual([1, 0, 0]);
  });

  test('on a base may carry off the bank and leave the base', () => {
    const table = new Table().maxOut().fund(0).fund(300, 'reborn');
    table.send({
      type: 'plan',
      gang: table.own.id,
      kind: 'assault',
      territory: table.gang('reborn').base,
      party: [table.id('Vex')],
    });
    expect(table.send({ type: 'endDay' }, [1, 1]).fight).toMatchObject({ scenario: 'assault', conditions: ['night'] });
    expect([table.settle({ goal: 'loot' }).bank, table.holdings().length]).toEqual([300, 1]);
  });

  test('is answered by scavengers only if the gang has com-beads', () => {
    const defenders = (stash) => {
      const table = new Table();
      table.own.stash = stash.map((name) => ({ name, with: [] }));
      const party = [table.ranks('kroms-krusherz')[1].id];
      table.send({
        type: 'plan',
        gang: 'kroms-krusherz',
        kind: 'raid',
        territory: table.own.base,
        party,
        scripted: true,
      });
      return table.day(['Pip'], { kind: 'scavenge' }, 'any').fight.sides[1].members.length;
    };
    expect([defenders([]), defenders(['Com-bead set'])]).toEqual([5, 6]);
  });

  test('in Gelttown outlaws the gang, until it buys a pardon', () => {
    const table = new Table().maxOut().fund(200);
    Object.assign(table.ranks('reborn')[1], { place: 'gelttown', errand: { kind: 'travel', place: 'gelttown' } });
    table.send({
      type: 'plan',
      gang: table.own.id,
      kind: 'ambush',
      foe: 'reborn',
      place: 'gelttown',
      party: [table.id('Vex')],
    });
    expect(table.send({ type: 'endDay' }, [6, 1]).settle().own).toMatchObject({ outlaw: true, noticed: true });
    expect(table.day(['Pip'], { kind: 'trade' }, [4]).own.market).toBeNull();
    expect(table.send({ type: 'buyPardon', gang: table.own.id }).own).toMatchObject({ outlaw: false, bounty: null });
  });

  test('that is a race pays the stake, less the Guild’s cut', () => {
    const table = new Table().maxOut().fund(50).fund(50, 'reborn');
    table.send({ type: 'plan', gang: table.own.id, kind: 'race', foe: 'reborn', stake: 50, party: [table.id('Pip')] });
    table.send({ type: 'endDay' }, [1]).settle();
    expect([table.bank, table.campaign.accounts.reborn, table.gang('reborn').grudges[table.own.id]]).toEqual([
      90,
      0,
      undefined,
    ]);
  });
});

describe('the survivors', () => {
  test('are noticed when 2D6 is no more than the talk, and at once if they fight the Bloody Fang', () => {
    const noticedOn = (dice) => {
      const table = new Table();
      Object.assign(table.campaign, { day: 6 });
      table.own.heat = 5;
      return table.send({ type: 'endDay' }, dice).own.noticed;
    };
    expect([noticedOn([3, 3]), noticedOn([3, 2])]).toEqual([false, true]);
    const table = new Table().maxOut();
    expect(table.skirmish(['Vex'], [table.ranks('bloody-fang')[1]]).settle().own.noticed).toBe(true);
  });

  test('win by beating Stavos Grimm, who cannot fall to anybody else', () => {
    const table = new Table().maxOut();
    const stavos = table.ranks('bloody-fang')[0];
    table.send(
      { type: 'decree', gang: 'bloody-fang', member: stavos.id, text: 'tests', effects: [{ do: 'injure' }] },
      [1, 88],
    );
    table.skirmish(['Vex'], [stavos]).settle({ 'Stavos Grimm': { state: 'out', by: 'Vex' } }, [25]);
    expect(table.campaign.ending).toMatchObject({ won: true });
    expect(table.refusal({ type: 'endDay' })).toBe('The campaign is over.');
    expect(table.send({ type: 'playOn' }).refusal({ type: 'endDay' })).toBeUndefined();
  });

  test('lose when nobody is left, or after three weeks with no territory', () => {
    const wiped = new Table({ shares: 1 });
    for (const name of ['Moth', 'Deacon', 'Vex']) wiped.row('serious-injury', 1, [], name);
    expect(wiped.campaign.ending).toMatchObject({ won: false });
    const table = new Table();
    table.send({ type: 'giveTerritory', territory: table.own.base, gang: null });
    while (!table.campaign.ending && table.campaign.day < 30) table.send({ type: 'endDay' }, 'any');
    expect([table.campaign.day, table.campaign.ending.won]).toEqual([21, false]);
  });

  test('may join another gang, draw wages, and take it over by a duel', () => {
    const table = new Table().maxOut().fund(90);
    const [{ id: player }] = table.campaign.players;
    table.gang('reborn').computer = true;
    const ask = { type: 'askToJoin', gang: table.own.id, host: 'reborn' };
    expect(table.refusal({ ...ask, host: 'orks' })).toBeDefined();
    table.own.knows = [table.holdings('orks')[1].id];
    expect(table.send(ask, [4, 4]).gang('reborn').knows).toContain(table.holdings('orks')[1].id);
    expect([table.who('Vex').gang, table.campaign.accounts[player], table.campaign.ending]).toEqual([
      'reborn',
      90,
      null,
    ]);
    expect(table.refusal({ type: 'buy', gang: 'reborn', item: 'knife' })).toBe(
      'Only the leader can spend from the bank.',
    );
    expect(table.refusal({ type: 'hire', gang: 'reborn', profile: 'juve' })).toBe(
      'Only the leader can spend from the bank.',
    );
    table.send({ type: 'challenge', member: table.id('Vex') }, [1]).settle();
    expect([table.who('Vex').sheet.leader, table.gang('reborn').computer]).toEqual([true, false]);
  });

  test('do not stop the leader of a gang that they join from trading', () => {
    const table = new Table();
    table.gang('reborn').computer = true;
    table.send({ type: 'askToJoin', gang: table.own.id, host: 'reborn' }, [1, 1]);
    table.gang('reborn').stash = [{ name: 'Respirator', with: [] }];
    table.gang('reborn').market = { traders: [], offers: [], prices: 1 };
    table.campaign.day = 5;
    table.send({ type: 'endDay' }, 'any');
    expect(table.campaign.ledger).toContainEqual(expect.objectContaining({ to: 'reborn', why: 'Sold Respirator' }));
  });

  test('may run a true Mung vase to the lift', () => {
    const table = new Table()
      .maxOut()
      .openMarket()
      .run([{ do: 'stow', ware: { name: 'Mung vase' } }]);
    table.send({ type: 'sell', gang: table.own.id, stashed: 0 }, [10]);
    table.send({ type: 'plan', gang: table.own.id, kind: 'escape', party: [table.id('Vex')] });
    while (!table.fight) table.send({ type: 'endDay' }, 'any');
    expect(table.settle().campaign.ending.text).toContain('Freedom Lift');
  });

  test('lose an informant more easily with each visit of a week', () => {
    const table = new Table().teach('Vex', 'Informant');
    const visit = { type: 'visitInformant', gang: table.own.id };
    table.send(visit, [1]).send(visit, [1, 3]).send(visit, [1, 2]).send(visit, [1, 2]);
    expect([table.own.knows.length, table.refusal(visit)]).toEqual([4, 'The informant has vanished.']);
  });
});
