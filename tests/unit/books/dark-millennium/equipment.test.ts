import { describe, expect, test } from 'vitest';
import { maxRangeOf } from '../../../../src/battle/queries/guns';
import { routesOf } from '../../../../src/battle/queries/movement';
import { lineBetween } from '../../../../src/battle/queries/sight';
import { spottingAt } from '../../../../src/battle/stealth/spotting';
import { cellName, cellNamed } from '../../../../src/board/cellNames';
import { armsOf } from '../../../../src/content/arms';
import { burstOdds } from '../../../../src/present/guide/odds/areaOdds';
import { routeNotes } from '../../../../src/present/guide/routeNotes';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { fight, roll, shot } from '../../support/attacks';
import { choice } from '../../support/choices';
import { openPlan } from '../../support/plans';
import { stage } from '../../support/stage';

const books = ['dark-millennium'];
await loadBooks([...books, 'necro-99', 'malice']);

const field = (ann = {}, bob = {}, options = {}, others = {}) =>
  stage(openPlan(20, 7), { Ann: { at: 'A4', ...ann }, Bob: { at: 'H4', ...bob }, ...others }, { books, ...options });
const worldOf = (game) => game.battle.world;
const marksOf = (game, id = 1) => worldOf(game).body[id].marks;
const placeOf = (game, id = 1) => cellName(worldOf(game).terrain, worldOf(game).position[id]);
const cell = (game, name) => cellNamed(worldOf(game).terrain, name);
const armsWith = (weapon, options = {}) => armsOf(worldOf(field({ weapons: [weapon] }, {}, options)).fighter[0]);
const under = (spec = {}) => ({ ...spec, books });
const aimed = (weapon, { ann, ...how } = {}) => shot(weapon, { books, ann: under(ann), bob: under(), ...how });
const HIT = 5;

describe('grenades and missiles', () => {
  const launched = (name) => ({
    name: name.endsWith('missile') ? 'Missile launcher' : 'Grenade launcher',
    with: [name],
  });
  test.each([
    ['Frag grenade', 3, 1, 0, 3],
    ['Plasma grenade', 5, 1, 0, 1.5],
    ['Krak grenade', 6, 'D6', -2, undefined],
    ['Frag missile', 4, 1, 0, 3],
    ['Krak missile', 8, 'D10', -2, undefined],
  ])('%s has the same figures from a launcher', (name, ...figures) => {
    for (const { strength, damage, saveMod, template } of [armsWith(name)[0], armsWith(launched(name))[1]])
      expect([strength, damage, saveMod, template?.size]).toEqual(figures);
  });

  test('the book that is named first settles range, radius and smoke', () => {
    const settled = (order) => {
      const game = field({ s: 4, weapons: ['Smoke bomb', 'Frag grenade'] }, {}, { books: order });
      const figures = [maxRangeOf(game.table(), 0, 1), worldOf(game).fighter[0].weapons[1].template.size];
      game.play('Ann shootAt D4 0', [HIT]);
      return [...figures, Boolean(lineBetween(game.table(), 0, 1))];
    };
    expect(settled([...books, 'necro-99', 'malice'])).toEqual([20, 3, false]);
    expect(settled(['necro-99', 'malice', ...books])).toEqual([10, 1.5, true]);
  });
});

describe('gas', () => {
  const gassed = (name, bob = {}, dice = [], at = 'H4') => {
    const game = field({ weapons: [name] }, bob);
    game.play(`Ann shootAt ${at}`, [HIT, ...dice]);
    return game;
  };

  test.each([
    ['Choke gas', {}, 1],
    ['Choke gas', { gear: ['Filter plugs'] }, 1 / 2],
    ['Choke gas', { gear: ['Respirator', 'Filter plugs'] }, 1 / 6],
    ['Choke gas', { gear: ['Sealed suit'] }, 0],
    ['Scare gas', {}, 15 / 36],
    ['Scare gas', { gear: ['Filter plugs'] }, 15 / 72],
    ['Scare gas', { armour: 'Power armour' }, 0],
    ['Hallucinogen gas', { gear: ['Respirator'] }, 1],
    ['Hallucinogen gas', { gear: ['Sealed suit'] }, 0],
    ['Photon flash flare', {}, 1 / 2],
    ['Photon flash flare', { gear: ['Photo contacts'] }, 1 / 6],
    ['Photon flash flare', { gear: ['Photo-visor'] }, 1 / 6],
  ])('%s against %j', (name, bob, chance) => {
    const [bare, game] = [{ ld: 1, i: 3 }, bob].map((spec) => field({ weapons: [name] }, spec));
    const oddsOf = (each) => burstOdds(each.table(), { fighter: 0, slot: 0, at: cell(each, 'H4') }).sheet.hurt;
    const caught = oddsOf(bare) / (name === 'Photon flash flare' ? 1 / 2 : 1);
    expect(oddsOf(game)).toBeCloseTo(caught * chance, 9);
  });

  test('chokes its victim down to a crawl, and hides nothing', () => {
    const game = gassed('Choke gas', { weapons: ['Lasgun'] });
    expect(lineBetween(game.table(), 0, 1)).toBeDefined();
    game.pass('Ann');
    expect(game.refusal('Bob shoot Ann')).toMatch(/choking/);
    expect(game.refusal('Bob move K4')).toMatch(/out of reach/);
    expect(choice('normal', game).at).toMatch(/^[FJ]4|H[26]$/);
  });

  test('is breathed again by one who stays, until it clears on a 1', () => {
    for (const [face, marks] of [
      [2, ['gas-choked']],
      [1, []],
    ]) {
      const game = gassed('Choke gas');
      game.pass('Ann Bob', [face, 1, 6]);
      expect(marksOf(game)).toEqual(marks);
    }
  });

  test('warns on a route, and stops whoever enters', () => {
    const game = gassed('Choke gas', { gear: ['Filter plugs'] }, [], 'E4');
    game.pass('Ann');
    const route = routesOf(worldOf(game), 1, 6).find((each) => each.cell === cell(game, 'E4'));
    expect(routeNotes(game.table(), 1, route, false)[0].text).toBe('Enters the choke gas at F4: 50% to be choked.');
    expect(game.play('Bob move E4', [3, 2, 6, 1]).join()).toMatch(/choked/);
    expect(placeOf(game)).toBe('F4');
  });

  test('is walked round where there is room', () => {
    const game = gassed('Choke gas', {}, [], 'E4');
    game.pass('Ann');
    game.play('Bob move C2');
    expect(placeOf(game)).toBe('C2');
  });

  test('scares one who fails Leadership into a run and a lost activation', () => {
    expect(placeOf(gassed('Scare gas', {}, [3, 4]))).toBe('H4');
    const game = gassed('Scare gas', {}, [4, 4]);
    expect(placeOf(game)).toBe('T4');
    game.pass('Ann', [2, 6, 1]);
    expect([worldOf(game).round, marksOf(game)]).toEqual([2, []]);
  });

  test('turns the delirious on a friend', () => {
    const game = field({ weapons: ['Hallucinogen gas'] }, { weapons: ['Lasgun'] }, {}, { Bea: { at: 'K4' } });
    game.play('Ann shootAt H4', [HIT]);
    game.pass('Ann', [3, 1]);
    expect(game.events.findLast(({ type }) => type === 'shot')).toMatchObject({ fighter: 1, target: 2 });
  });

  test('is thrown by the computer, but not at one who is sealed in', () => {
    const rooted = (gear) => {
      const game = field({ bs: 5, weapons: ['Choke gas'] }, { gear });
      game.play('Ann move B4');
      return choice('normal', game).type;
    };
    expect([rooted([]), rooted(['Sealed suit'])]).toEqual(['shootAt', 'end']);
  });
});

describe('equipment', () => {
  test('a medi-pack heals D3 for a Medic, six times', () => {
    const medic = (body, skills = ['Medic']) => field({ gear: ['Medi-pack'], skills, body: { wounds: 2, ...body } });
    const game = medic({ spent: Array(5).fill('medi-pack-charge') });
    expect(choice('normal', game).ability).toBe('medi-pack-healing');
    game.play('Ann ability medi-pack-healing', [3]);
    expect(worldOf(game).body[0].wounds).toBe(5);
    expect(medic(worldOf(game).body[0]).refusal('Ann ability medi-pack-healing')).toMatch(/no charge/);
    expect(medic({}, []).refusal('Ann ability medi-pack-healing')).toMatch(/Medic/);
  });

  test('a bio-booster saves each wound on a 5+, for one turn', () => {
    const game = field({ gear: ['Bio-booster'] }, { weapons: ['Lasgun'] });
    game.play('Ann ability booster-dose');
    game.pass('Ann');
    game.play('Bob shoot Ann', [HIT, 3, 5, 6, 4]);
    expect(worldOf(game).body[0].wounds).toBe(6);
    game.pass('Bob', [6, 1]);
    expect([marksOf(game, 0), game.refusal('Ann ability booster-dose')]).toEqual([[], 'Ann has no such ability.']);
  });

  test.each([
    ['Red-dot laser sight', { cells: 25 }, 1],
    ['Red-dot laser sight', { cells: 26 }, 0],
    ['Telescopic sight', { cells: 12 }, 0],
    ['Telescopic sight', { cells: 13 }, 1],
    ['Telescopic sight', { cells: 13, moved: true }, 0],
    ['Infra-red sight', { conditions: ['night'] }, 1],
    ['Master-crafted aim', {}, 1],
  ])('%s, with %j, is %i better', (fitting, how, by) => {
    const [plain, fitted] = [[], [fitting]].map((each) => aimed({ name: 'Lasgun', with: each }, how).volley.aim);
    expect([plain.hit.need - fitted.hit.need, fitted.evasions]).toEqual([by, []]);
  });

  test('an infra-red sight takes away all cover', () => {
    const left = (fittings) => roll(aimed({ name: 'Lasgun', with: fittings }, { cover: 2 }), [HIT, 4]).bob.wounds;
    expect([left([]), left(['Infra-red sight'])]).toEqual([5, 3]);
  });

  test('scanners see through walls, and an energy scanner only what has power', () => {
    const finds = (scanner, weapon) => {
      const cast = { Ann: { at: 'A1', gear: [scanner] }, Bob: { at: 'T1', weapons: [weapon] } };
      const game = stage(`.#${'.'.repeat(18)}`, cast, { books });
      return spottingAt(game.table(), 1, cell(game, 'T1'))?.threshold.basis.label;
    };
    expect([finds('Bio-scanner', 'Autogun'), finds('Energy scanner', 'Lasgun')]).toEqual([
      'Bio-scanner',
      'Energy scanner',
    ]);
    expect(finds('Energy scanner', 'Autogun')).toBeUndefined();
  });

  test('blade venom has Damage D3 for five fights', () => {
    const weapons = [{ name: 'Sword', with: ['Blade venom'] }];
    const damageAfter = (fights) => {
      const body = { spent: Array(fights).fill('blade-venom-dose') };
      return fight(under({ weapons, body }), under(), { books }).fight.flurries[0].strikes[0].damage;
    };
    expect([damageAfter(4), damageAfter(5)]).toEqual(['D3', 1]);
    const game = field({ weapons }, { at: 'B4' });
    game.play('Ann fight Bob', [3, 3]);
    expect(worldOf(game).body[0].spent).toEqual(['blade-venom-dose']);
  });

  test('a concealed blade is stronger than a fist, and slower', () => {
    const [bare, bladed] = [[], ['Concealed blade']].map((gear) => fight(under({ gear }), under(), { books }).fight);
    const force = ({ flurries }) => flurries[0].strikes[0].toll.adds.value;
    expect([force(bladed) - force(bare), bare.contest.quicker, bladed.contest.quicker]).toEqual([1, null, 1]);
  });

  test('an exterminator on a sword flames once', () => {
    const game = field({ weapons: [{ name: 'Sword', with: ['Exterminator'] }] }, { at: 'D4' });
    game.play('Ann shootAt D4 1', [2, 1]);
    expect([worldOf(game).body[1].wounds, worldOf(game).arms[0].jammed]).toEqual([4, [1]]);
  });

  test('a suspensor lets a heavy weapon fire after a walk', () => {
    const refusal = (fittings) => {
      const game = field({ weapons: [{ name: 'Heavy stubber', with: fittings }] });
      game.play('Ann move B4');
      return game.refusal('Ann shoot Bob');
    };
    expect([refusal([]), refusal(['Suspensor'])]).toEqual([expect.any(String), undefined]);
  });

  test('the computer cuts through a wall that is in its way', () => {
    const plan = `${'..#.../'.repeat(9)}......`;
    const game = stage(plan, { Ann: { at: 'B1', gear: ['Cutting beam'] }, Bob: { at: 'F1' } }, { books });
    expect(choice('normal', game).ability).toBe('cutting-beam');
    game.play('Ann ability cutting-beam C1');
    expect(lineBetween(game.table(), 0, 1)).toBeDefined();
  });

  test('a lifter floats up to an edge, and a grapnel reaches 15 cells', () => {
    const plans = [openPlan(16, 2), `_=${'_'.repeat(12)}=_/${'_'.repeat(16)}`];
    const climber = (ann) => stage(plans, { Ann: { at: 'A1', ...ann }, Bob: { at: 'H2' } }, { books });
    const game = climber({ gear: ['Lifter'] });
    game.play('Ann ability lifter B1^1');
    expect(placeOf(game, 0)).toBe('B1^1');
    const hooked = climber({ weapons: ['Grapnel'] });
    hooked.play('Ann jump O1^1');
    expect(hooked.events.map(({ type }) => type)).not.toContain('moved');
  });

  test('the computer floats out of a swordsman’s reach', () => {
    const cast = {
      Ann: { at: 'A1', ws: 1, weapons: ['Lasgun'], gear: ['Lifter'] },
      Bob: { at: 'G1', ws: 6, a: 3, weapons: ['Power sword'] },
    };
    expect(choice('normal', stage(['.......', '_=_____'], cast, { books })).ability).toBe('lifter');
  });

  test('master-crafted upgrades stack, on each way of firing', () => {
    const upgrades = ['range', 'force', 'magazine', 'piercing'].map((each) => `Master-crafted ${each}`);
    const arms = armsWith({ name: 'Plasma gun', with: upgrades });
    expect(arms.map(({ strength, range, clip, saveMod }) => [strength, range, clip, saveMod])).toEqual([
      [8, 68, 60, -2],
      [6, 35, 60, -2],
    ]);
  });
});
