import { describe, expect, test } from 'vitest';
import { unbalanced } from '../../../src/campaign/ledger';
import { fighterOfProfile } from '../../../src/gang/profiles';
import { MARKET } from '../../../src/ruleset/profiles';
import { Table } from '../support/campaign';

function collected(kind, dice, job = {}) {
  const table = new Table();
  const territory = table.territory(kind);
  return table.fund(100).day(['Pip'], { kind: 'collect', territory, ...job }, dice);
}
const stable = (id) => fighterOfProfile(MARKET.profiles.find((profile) => profile.id === id));
const toWeeksEnd = (table, dice) => {
  table.campaign.day = 6;
  return table.send({ type: 'endDay' }, dice);
};

describe('a territory', () => {
  test('pays once a week', () => {
    const table = collected('drinking-hole', [1, 2, 3]);
    const job = { kind: 'collect', territory: table.holdings()[1].id };
    expect(table.day(['Pip'], job).bank).toBe(136);
    expect(toWeeksEnd(table, [6, 6]).day(['Pip'], job, [10, 10, 10]).bank).toBe(196);
  });

  test('that is a Gambling Den loses the dice that match', () => {
    expect(collected('gambling-den', [5, 5, 7]).bank).toBe(97);
    expect(collected('gambling-den', [4, 5, 7]).bank).toBe(116);
  });

  test('of Archeotech becomes Old Ruins on doubles', () => {
    expect(collected('archeotech', [20, 19, 1], { dice: 3 }).holdings()[1].kind).toBe('archeotech');
    const table = collected('archeotech', [20, 3, 3], { dice: 3 });
    expect([table.bank, table.holdings()[1].kind]).toEqual([146, 'old-ruins']);
  });

  test('that is a Settlement sends a Juve on a 6', () => {
    const table = collected('settlement', [1, 1, 1, 6, 1, 1]);
    expect(table.ranks(table.own.id).at(-1).sheet).toMatchObject({ role: 'Juve', experience: 0 });
  });

  test('that is a mine pays 10 more for each captive, and a Doc buys one', () => {
    const table = new Table();
    const [mine] = [table.territory('mine-workings'), table.territory('friendly-doc')];
    const [, slave, victim] = table.ranks('reborn');
    for (const member of [slave, victim])
      Object.assign(member, { fate: 'captive', captivity: { by: table.own.id, since: 0, ransom: null, mine: null } });
    table.fund(0).send({ type: 'enslave', member: slave.id }).send({ type: 'execute', member: victim.id });
    expect(table.day(['Pip'], { kind: 'collect', territory: mine }, [1, 1]).bank).toBe(15 + 12);
  });
});

describe('a search', () => {
  const search = (dice) => new Table().maxOut().day(['Vex', 'Pip'], { kind: 'search' }, dice);
  const kinds = (table) => table.holdings().map(({ kind }) => kind);

  test('claims what it finds', () => expect(kinds(search([35, 1]))).toEqual(['drinking-hole', 'slag']));

  test('that is followed pays once, unless the followers are beaten', () => {
    const table = search([35, 20]).pick('Let them go');
    table.day(['Pip'], { kind: 'collect', territory: table.holdings()[1].id }, [1, 1]);
    expect(kinds(table)).toEqual(['drinking-hole']);
    expect(search([35, 20]).pick('Hunt', 'any').settle().holdings()[1].once).toBe(false);
  });

  test('that takes a wrong turn must win the find from a rival, and remembers where it is', () => {
    const wrongTurn = () => search([35, 72, 1, 1]);
    expect(kinds(wrongTurn().settle())).toEqual(['drinking-hole', 'slag']);
    const table = wrongTurn().settle({ winner: 1 });
    expect([kinds(table), table.own.knows]).toEqual([['drinking-hole'], [table.campaign.territories.at(-1).id]]);
  });

  test('that meets a gunfight sends one fighter into it', () => {
    const table = search([35, 40]).pick('Pip', 'any');
    expect(table.fight.sides.map(({ members, strangers }) => [members, strangers.length])).toEqual([
      [[table.id('Pip')], 0],
      [[], 1],
    ]);
  });

  test('draws one roll of worms for every three who go', () => {
    const table = new Table().day(['Vex', 'Pip', 'Moth', 'Anvil'], { kind: 'search' }, [35, 85, 2, 3, 1, 1]);
    expect(table.fight.sides[1].strangers).toHaveLength(5);
  });

  test('asks once about followers, and not at all once the find is lost', () => {
    const table = search([35, 95, 20, 20, 85, 1, 1, 1]);
    expect(table.campaign.choices).toHaveLength(1);
    expect(table.settle({ winner: 1 }).campaign.choices).toEqual([]);
  });

  test('that is blessed chooses between two finds', () =>
    expect(kinds(search([35, 78, 92]).pick('Workshop'))).toEqual(['drinking-hole', 'workshop']));

  test('that meets disaster rolls three more times, and fights each fight in turn', () => {
    const table = search([35, 95, 99, 85, 1, 1, 1, 5, 85, 2, 1, 1]);
    const [first, second] = table.campaign.fights;
    expect([first.sides[1].strangers.length, second.sides[1].strangers.length]).toEqual([1, 2]);
    expect(table.refusal({ type: 'engage', fight: second.id, battle: 'b' })).toBe('Scrap Worms must be fought first.');
    expect(table.refusal({ type: 'endDay' })).toBe('Scrap Worms has yet to be fought.');
    expect(kinds(table.settle().settle({ winner: 1 }))).toEqual(['drinking-hole']);
  });

  test('is refused where there is no room', () => {
    const table = new Table();
    const command = {
      type: 'assign',
      members: [table.id('Vex')],
      days: [0],
      job: { kind: 'search', place: 'gelttown' },
    };
    expect(table.refusal(command)).toBe('There is nothing left to find in Gelttown.');
  });
});

test('scavenging rolls again on 9 or 10, and a third roll of 10 is a rare find', () => {
  const table = new Table().fund(0).day(['Pip'], { kind: 'scavenge' }, [4, 9, 10, 10, 2, 5, 4]);
  expect([table.bank, table.stash]).toEqual([31, ['Storm bolter']]);
});

test('a Ratskin scout may roll a bad wastes result again', () => {
  const table = new Table().fund(45);
  table.send({ type: 'hire', gang: table.own.id, profile: 'ratskin-scout', name: 'Whisker' }, 'any');
  table.day(['Whisker'], { kind: 'wastes' }, [6, 10]).pick('Roll again (Ratskin scout)', [90, 50]);
  expect([table.bank, table.fight]).toEqual([100, undefined]);
});

test('a Ratskin map adds its bonus for each fighter who searches', () => {
  const table = new Table().fund(0).run([{ do: 'stow', ware: { name: 'Ratskin map' } }]);
  table.send({ type: 'use', gang: table.own.id, stashed: 0 }, [10]);
  expect(table.day(['Vex', 'Pip'], { kind: 'wastes' }, [59, 1]).bank).toBe(0);
  expect(table.day(['Vex', 'Pip'], { kind: 'wastes' }, [60, 3, 4, 5, 4, 1]).bank).toBe(70);
});

describe('trade', () => {
  test('opens Gelttown until the week ends, with D3+1 rare offers and one more for Barter', () => {
    const table = new Table().teach('Vex', 'Barter').fund(500);
    const { id: gang } = table.own;
    expect(table.refusal({ type: 'sell', gang, stashed: 0 })).toBe('Nobody has been to trade in Gelttown this week.');
    table.day(['Vex'], { kind: 'trade' }, [1, 5, 4, 6, 5, 1, 2, 3, 4, 1, 1, 4]);
    const offers = table.own.market.offers.map(({ name, lots }) => [name, lots[0].price]);
    expect(offers).toEqual([
      ['Storm bolter', 200],
      ['Refractor field', 110],
      ['Power sword', 145],
    ]);
    table.send({ type: 'buyRare', gang, offer: table.own.market.offers[1].id });
    expect([table.bank, table.stash, table.own.market.offers.length]).toEqual([390, ['Refractor field'], 2]);
    expect(toWeeksEnd(table, [6, 6]).own.market).toBeNull();
  });

  test('on the last day of a week keeps the shops open through the next', () => {
    const table = new Table();
    table.campaign.day = 6;
    expect(table.day(['Pip'], { kind: 'trade' }, 'any').own.market.offers.length).toBeGreaterThan(1);
    expect(toWeeksEnd(table, 'any').own.market).toBeNull();
  });

  test('lets a Haggler roll a price again, once, for better or worse', () => {
    const table = new Table().teach('Vex', 'Haggle').day(['Vex'], { kind: 'trade' }, [1, 6, 5, 1, 1, 1, 1, 5, 4]);
    const haggle = { type: 'haggle', gang: table.own.id, offer: table.own.market.offers[0].id };
    expect(table.send(haggle, [9, 9, 9, 9]).own.market.offers[0].lots[0].price).toBe(136);
    expect(table.refusal(haggle)).toBe('That price is settled.');
  });

  test.each([
    ['half for used kit', { name: 'Boltgun' }, [], 50],
    ['all of it for a Fence', { name: 'Boltgun' }, ['Fence'], 100],
    ['all of it for a rare find', { name: 'Storm bolter', found: true }, [], 200],
  ])('pays %s', (_, ware, skills, price) => {
    const table = new Table()
      .teach('Vex', ...skills)
      .openMarket()
      .fund(0)
      .run([{ do: 'stow', ware }]);
    expect(table.send({ type: 'sell', gang: table.own.id, stashed: 0 }).bank).toBe(price);
  });

  test('gives a Fence no profit from a glut', () => {
    const table = new Table()
      .teach('Vex', 'Fence')
      .openMarket()
      .fund(100)
      .run([{ do: 'prices', times: 2 / 3 }]);
    table
      .send({ type: 'buy', gang: table.own.id, item: 'boltgun' })
      .send({ type: 'sell', gang: table.own.id, stashed: 0 });
    expect(table.bank).toBeLessThanOrEqual(100);
  });

  test('refuses kit that a fighter may not carry, and charges nothing', () => {
    const table = new Table().fund(500);
    const buy = { type: 'buy', gang: table.own.id, member: table.id('Pip') };
    expect(table.refusal({ ...buy, item: 'flamer' })).toMatch(/needs the Specialist skill/);
    expect(table.refusal({ ...buy, item: 'power-sword' })).toBe('Power sword is not common kit.');
    table.send({ ...buy, item: 'carapace-armour' }).send({ ...buy, item: 'extra-ammo', slot: 0 });
    expect([table.bank, table.stash]).toEqual([397, ['Flak armour']]);
  });

  test('lets a Fixer find one chosen item a week', () => {
    const table = new Table().teach('Pip', 'Fixer').openMarket();
    const fix = { type: 'fix', member: table.id('Pip'), item: 'power-sword' };
    expect(table.send(fix, [5]).own.market.offers[0].name).toBe('Power sword');
    expect(table.refusal(fix)).toMatch(/one try a week/);
  });

  test('rolls a recruit’s free advances', () => {
    const table = new Table().fund(40);
    table.send({ type: 'hire', gang: table.own.id, profile: 'ganger', name: 'Nix' }, [1, 1, 3, 3, 2, 3, 3, 2, 4, 4, 1]);
    expect([table.bank, table.stats('Nix')]).toMatchObject([0, { bs: 5, w: 2 }]);
    expect(table.refusal({ type: 'hire', gang: table.own.id, profile: 'juve', name: 'nix' })).toMatch(/already had/);
  });
});

describe('a bionic', () => {
  const fit = (table, item) => table.send({ type: 'fitBionic', member: table.id('Vex'), item });

  test('arm gives back what an injury took, and adds nothing', () => {
    const table = fit(new Table().openMarket().fund(50).row('serious-injury', 44), 'bionic-arm');
    expect([table.bank, table.who('Vex').scars, table.who('Vex').sheet.gear]).toEqual([0, ['left-arm-bionic'], []]);
    expect(table.stats('Vex').s).toBe(3);
  });

  test('is half price once, with cheap bionics', () => {
    const table = new Table()
      .openMarket()
      .fund(100)
      .run([{ do: 'stow', ware: { name: 'Cheap bionics' } }]);
    expect([fit(table, 'bionic-leg').bank, fit(table, 'bionic-arm').bank, table.stash]).toEqual([75, 25, []]);
  });
});

describe('the end of the week', () => {
  function withBeast(bank) {
    const table = new Table().openMarket().fund(50 + bank);
    return table.send({ type: 'buyCreature', gang: table.own.id, sheet: { ...stable('medium-beast'), name: 'Grub' } });
  }

  test('takes a beast’s upkeep, or leaves it to forage with no chance of a clean recovery', () => {
    expect(toWeeksEnd(withBeast(10), [6, 6]).bank).toBe(1);
    const starved = toWeeksEnd(withBeast(8), [6, 1, 6, 6]);
    expect([starved.bank, starved.who('Grub').fate, unbalanced(starved.campaign)]).toEqual([8, 'dead', []]);
  });

  test('gives an Inventor a rare item on a 6', () =>
    expect(toWeeksEnd(new Table().teach('Pip', 'Inventor'), [6, 5, 4, 6, 6]).stash).toEqual(['Storm bolter']));
});

test('the ledger shows a balance that was changed behind its back', () => {
  const { campaign } = new Table();
  campaign.accounts.reborn++;
  expect(unbalanced(campaign)).toEqual(['reborn']);
});
