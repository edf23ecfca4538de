import { describe, expect, test } from 'vitest';
import { Table } from '../support/campaign';

const earned = (table, name) =>
  Object.fromEntries(
    table.campaign.aftermaths
      .at(-1)
      .veterans.find((veteran) => veteran.name === name)
      .earned.map(({ why, points }) => [why, points]),
  );

/** Vex, Moth and Pip against the Reborn's leader and two of their nameless. */
function clash(names = ['Vex', 'Moth', 'Pip'], terms = {}) {
  const table = new Table().maxOut();
  const ranks = table.ranks('reborn');
  const foes = [ranks[0], ...ranks.filter(({ sheet }) => !sheet.named && !/pyre/i.test(sheet.role)).slice(0, 2)];
  const [chief, first, second] = foes.map(({ sheet }) => sheet.name);
  return { table: table.skirmish(names, foes, terms), chief, first, second };
}

describe('experience', () => {
  test('is given for each line of the table', () => {
    const { table, chief, first } = clash();
    table.settle(
      {
        [chief]: { state: 'out', by: 'Vex' },
        [first]: { state: 'out', by: 'Vex' },
        Vex: { duels: 1 },
        Pip: { felled: true },
      },
      [88],
    );
    expect(earned(table, 'Vex')).toEqual({
      [`Took out ${chief}`]: 10,
      [`Took out ${first}`]: 3,
      'Never went down': 5,
      'Shared in a victory': 5,
      'Led it': 10,
      'Won 1 single combat against WS 4+': 5,
      'Badass of the Battle, for 2 taken out': 5,
    });
    expect(earned(table, 'Pip')).toEqual({ 'Shared in a victory': 5 });
    expect(table.who('Vex').sheet.experience).toBe(543);
  });

  test.each([
    ['giant-rat', 'wasteland-encounter', 10],
    ['giant-rat', 'training-day', 5],
    ['mutant', 'wasteland-encounter', 10],
    ['scrap-worm-matriarch', 'wasteland-encounter', 20],
    ['ork-boyz', 'wasteland-encounter', 15],
    ['boss-gitstompa', 'wasteland-encounter', 20],
    ['truck', 'wasteland-encounter', 10],
    ['bloody-fang-heavy', 'wasteland-encounter', 5],
  ])('for a %s in a %s is %i', (profile, scenario, points) => {
    const table = new Table().maxOut().run([{ do: 'creatures', name: 'Hunt', profiles: [profile], scenario }], [1, 1]);
    const [{ name }] = table.fight.sides[1].strangers;
    expect(earned(table.settle({ [name]: { state: 'out', by: 'Vex' } }), 'Vex')[`Took out ${name}`]).toBe(points);
  });

  test('is not given for felling a friend', () => {
    const { table } = clash();
    table.settle({ Pip: { state: 'out', by: 'Moth' } }, [88]);
    expect(Object.keys(earned(table, 'Moth'))).toEqual(['Never went down', 'Shared in a victory']);
  });

  test('brings one advance for each rank crossed', () => {
    const table = new Table().run([{ do: 'experience', amount: 31 }], [3, 3, 2, 4, 4, 1], 'Moth');
    expect([table.who('Moth').sheet.experience, table.stats('Moth').bs, table.stats('Moth').w]).toEqual([82, 5, 3]);
    expect(table.text).toContain('Moth rises to Gang Champion rank 2.');
  });

  test('gives a characteristic at its maximum to the other, and then to a choice', () => {
    const table = new Table();
    for (const _ of [1, 2]) table.run([{ do: 'raise', stats: ['w'] }]);
    expect(table.row('advance', 8).stats('Vex')).toMatchObject({ w: 5, t: 4 });
    table.row('advance', 8).row('advance', 8);
    expect(table.choice.options.map(({ label }) => label)).not.toContain('+1 Wounds');
    expect(table.pick('+1 Attacks').stats('Vex')).toMatchObject({ t: 5, a: 2 });
  });

  test('rolls a known skill again, and keeps the Heavy and Leadership tables for those who may use them', () => {
    const tablesOf = (name) => new Table().row('advance', 2, [], name).choice.options.map(({ label }) => label);
    expect(tablesOf('Vex')).toContain('Leadership');
    expect(tablesOf('Anvil')).toContain('Heavy');
    expect(tablesOf('Pip').filter((name) => /Heavy|Leadership/.test(name))).toEqual([]);
    const table = new Table().row('advance', 2, [], 'Deacon').pick('Special', [4, 3]);
    expect(table.who('Deacon').sheet.skills).toEqual(['Medic', 'Marksman', 'Inventor']);
  });
});

describe('serious injury', () => {
  test('kills, and the winners take the kit', () => {
    const { table } = clash();
    table.settle({ winner: 1, Moth: { state: 'out' } }, [10]);
    expect(table.who('Moth').fate).toBe('dead');
    expect(table.gang('reborn').stash.map(({ name }) => name)).toContain('Bolt-action sniper rifle');
  });

  test('leaves the kit with a gang that holds the field', () => {
    const { table } = clash();
    expect(table.settle({ Moth: { state: 'out' } }, [1]).stash).toContain('Bolt-action sniper rifle');
  });

  test('is rolled D6+1 more times for multiple injuries, none of which kills or spares', () => {
    const table = new Table().row('serious-injury', 11, [1, 5, 95, 15, 83, 21, 30]);
    expect([table.who('Vex').scars, table.stats('Vex').t]).toEqual([['chest-wound', 'chest-wound'], 1]);
  });

  test('is rolled half of the time for one who is still Down, who is then battered until it heals', () => {
    const { table } = clash();
    table.settle({ Moth: { state: 'down' }, Pip: { state: 'down' } }, [4, 3, 58]);
    expect([table.who('Moth').scars, table.who('Pip').scars]).toEqual([[], ['left-eye-blinded']]);
    expect(table.stats('Pip')).toMatchObject({ bs: 2, t: 2 });
    expect(table.day(['Pip'], { kind: 'heal' }).stats('Pip')).toMatchObject({ bs: 2, t: 3 });
  });

  test('takes the place of a lesser one to the same limb', () => {
    const table = new Table().row('serious-injury', 41).row('serious-injury', 44).row('serious-injury', 41);
    expect([table.who('Vex').scars, table.stats('Vex').s]).toEqual([['left-arm-destroyed'], 2]);
  });

  test('breeds hatred of whoever did it', () => {
    const { table, first } = clash();
    table.settle({ Moth: { state: 'out', by: first } }, [78, 1]);
    expect(table.who('Moth').sheet).toMatchObject({ hates: [first], skills: ['Specialist', 'Hatred'] });
  });

  test('can be rolled again once for each Medic, and a second death once more', () => {
    const { table } = clash(['Deacon', 'Moth', 'Pip']);
    table.settle({ Moth: { state: 'out' }, Pip: { state: 'out' } }, [5, 25]);
    expect(table.refusal({ type: 'endDay' })).toBe('A choice is waiting.');
    expect(table.refusal({ type: 'dismiss', member: table.id('Moth') })).toBe(
      'Moth is waiting to learn how bad it is.',
    );
    table.pick('Roll again (Medic)', [2, 88]);
    expect([table.who('Moth').scars, table.who('Pip').scars]).toEqual([['impressive-scars'], ['chest-wound']]);
    expect(table.campaign.choices).toEqual([]);
  });

  test('is not rolled for the nameless, who die', () => {
    const { table, first } = clash();
    expect(table.settle({ [first]: { state: 'out' } }).who(first).fate).toBe('dead');
  });

  test('of the plague passes in days, or must be cut out', () => {
    const { table } = clash();
    table.settle({ Moth: { plague: 'sick' }, Pip: { plague: 'turned' } }).pick('Cut it out', [1, 25, 62, 86]);
    expect([table.stats('Moth').t, table.who('Pip').scars]).toEqual([2, ['chest-wound', 'deafened', 'horrible-scars']]);
    for (const _ of [1, 2, 3, 4]) table.send({ type: 'endDay' });
    expect(table.stats('Moth').t).toBe(3);
  });
});

describe('capture', () => {
  const taken = (name = 'Moth') => clash().table.settle({ winner: 1, [name]: { state: 'out' } }, [83]);

  test('is rolled again if the fighter’s own side won', () => {
    expect(
      clash()
        .table.settle({ Moth: { state: 'out' } }, [83, 88])
        .who('Moth').fate,
    ).toBe('free');
    expect(taken().who('Moth').captivity.by).toBe('reborn');
  });

  test('takes anyone who is shocked senseless, who cannot die of it', () => {
    const { table, first } = clash();
    table.settle({ [first]: { state: 'out', subdued: true } }, [3, 88]);
    expect(table.who(first).captivity.by).toBe(table.own.id);
  });

  test('takes all of a side that was wiped out', () => {
    const { table } = clash(['Moth', 'Pip']);
    table.settle({ winner: 1, Moth: { state: 'out' }, Pip: { state: 'down' } }, [88]);
    expect([table.who('Moth').fate, table.who('Pip').fate]).toEqual(['captive', 'captive']);
  });

  test('ends with a ransom, which goes from bank to bank', () => {
    const table = taken().fund(100).fund(0, 'reborn');
    table.send({ type: 'demandRansom', member: table.id('Moth'), amount: 120 });
    expect(table.refusal({ type: 'payRansom', member: table.id('Moth') })).toBe(
      'That costs 120 thrones, and the bank holds 100.',
    );
    table.fund(130).send({ type: 'payRansom', member: table.id('Moth') });
    expect([table.who('Moth').fate, table.bank, table.campaign.accounts.reborn]).toEqual(['free', 10, 120]);
  });

  test('ends with a rescue, worth 15 XP to whoever opens the cage', () => {
    const table = taken();
    table.send({
      type: 'plan',
      gang: table.own.id,
      kind: 'rescue',
      captive: table.id('Moth'),
      party: [table.id('Vex')],
    });
    table.send({ type: 'endDay' }, 'any');
    expect(table.fight).toMatchObject({ scenario: 'rescue', prisoner: table.id('Moth'), place: 'solstar' });
    table.settle({ Vex: { openedCage: true } });
    expect([table.who('Moth').fate, earned(table, 'Vex')['Freed a prisoner']]).toEqual(['free', 15]);
  });

  test('does not hold an Escape Artist on a 2+', () => {
    const { table } = clash();
    table.teach('Moth', 'Escape Artist').settle({ winner: 1, Moth: { state: 'out' } }, [83, 2]);
    expect(table.who('Moth').fate).toBe('free');
  });

  test('may be escaped with a concealed blade, which is then gone', () => {
    const { table } = clash();
    table.who('Moth').sheet = { ...table.who('Moth').sheet, gear: ['Concealed blade'] };
    table.settle({ winner: 1, Moth: { state: 'out' } }, [83]).pick('Cut free', [3]);
    expect(table.who('Moth')).toMatchObject({ fate: 'free', sheet: { weapons: [], gear: [], armour: null } });
  });
});

describe('kit', () => {
  test('that is used up is bought again, unless the gang would rather not', () => {
    const used = { Sable: { used: ['frag-grenade', 'solid-slug'] } };
    const restocked = clash(['Sable']).table.fund(100).settle(used);
    expect([restocked.bank, restocked.who('Sable').sheet.gear]).toEqual([75, ['Frag grenade']]);
    const { table } = clash(['Sable']);
    table.fund(100).send({ type: 'restock', gang: table.own.id, on: false }).settle(used);
    expect([table.bank, table.who('Sable').sheet]).toMatchObject([100, { gear: [], weapons: ['Shotgun', 'Axe'] }]);
  });

  test('goes to one who disarms its owner and then puts it down', () => {
    const { table, first } = clash();
    table.settle({ Pip: { felled: true, by: first, dropped: [{ id: 'sword', to: 4 }] } });
    expect([table.who('Pip').sheet.weapons, table.gang('reborn').stash.at(-1).name]).toEqual([['Autopistol'], 'Sword']);
  });
});

test('a Skulltaker’s head is worth 50 thrones', () => {
  const table = new Table().maxOut().fund(0);
  const foe = table.ranks('skulltakers').find(({ sheet }) => !sheet.named);
  expect(table.skirmish(['Vex'], [foe]).settle({ [foe.sheet.name]: { state: 'out' } }).bank).toBe(50);
});
