import { expect, test } from 'vitest';
import { statsOf } from '../../../src/rules/attack/hooks';
import { MARKET } from '../../../src/ruleset/profiles';
import { CREATURES } from '../../../src/traits/creatures';
import { fight, roll, shot } from '../support/attacks';
import { bred, combatantFrom, contextFrom, DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { blowOf, prove, toHit } from '../support/proofs';
import { bodyIn, scene } from '../support/scenes';

const BOB = { Bob: { at: 'H1' } };
const loose = (id, at, others = BOB, options = {}) => scene({ Ant: { at, ...bred(id) }, ...others }, options);
const marked = (mark, body = {}) => ({ body: { ...body, marks: [mark] } });
const TOWER = ['..>.....', '___...__'];

/** Bob has a mark, and the GM calls the battle. */
function afterwards(mark, faces, body = {}, others = {}) {
  const game = scene({ Ann: { at: 'A1' }, Bob: { at: 'H1', ...marked(mark, body) }, ...others });
  game.rule({ type: 'endBattle', winner: null }, faces);
  return bodyIn(game, 'Bob').marks.slice(1);
}

function enveloped(bob = {}, others = {}) {
  const game = loose('ripperjack', 'A1', { Bob: { at: 'H1', w: 2, ...bob }, ...others });
  game.play('Ant move G1');
  return game;
}

prove('creatures', CREATURES, {
  animal: [
    'cannot use its hands',
    () =>
      expect(loose('cyber-mastiff', 'A1', { ...BOB, Amy: { at: 'B1', body: DOWN } }).refusal('Ant deed lift B1')).toBe(
        'Ant has no hands.',
      ),
  ],
  monster: [
    'dies at its last wound with no roll, unlike a legendary mutant',
    () => {
      const hit = (id, faces) =>
        scene({ Ann: { at: 'A1', weapons: ['Lasgun'] }, Bob: { at: 'E1', ...bred(id), body: { wounds: 1 } } }).play(
          'Ann shoot Bob',
          faces,
        );
      expect(hit('plague-zombie', [4, 4])).toContain('Bob leaves: out');
      expect(hit('hivepounder', [4, 6, 3])).toContain('Bob is down');
    },
  ],
  mindless: [
    'charges a terror with no test',
    () =>
      expect(
        about(
          loose('scrap-worm', 'F1', { Bob: { at: 'H1', traits: ['terror'], ws: 4, i: 4 } }).play(
            'Ant charge Bob G1',
            [3, 4],
          ),
          'fear',
        ),
      ).toEqual(['Ant fear 1+: pass']),
  ],
  flying: [
    'crosses pits, obstacles and heights, but not walls, and is −1 to hit',
    () => {
      const over = (plan, to) => loose('carrion-bat', 'A1', BOB, { plan }).play(`Ant move ${to}`)[0];
      expect(over('._c~....', 'E1')).toBe('Ant flys B1 C1 D1 E1 for 4');
      expect(over(['........', '___...__'], 'D1^1')).toMatch(/D1\^1 for 5$/);
      expect(loose('carrion-bat', 'A1', BOB, { plan: '.#......' }).refusal('Ant move C1')).toContain('out of reach');
      expect(toHit('Lasgun', { bob: bred('carrion-bat') })).toBe(toHit('Lasgun') + 1);
    },
  ],
  tunnelling: [
    'goes under a wall, and draws a watcher’s fire only where it comes up',
    () => {
      expect(loose('ambot', 'A1', BOB, { plan: '.##.....' }).play('Ant move D1')[1]).toBe('Ant tunnels B1 C1 D1 for 3');
      const game = scene(
        { Bob: { at: 'H1', weapons: ['Lasgun'] }, Ant: { at: 'A1', ...bred('ambot') } },
        { plan: '....s...' },
      );
      game.play('Bob watch');
      expect(about(game.play('Ant move D1', [1]), 'tunnels', 'shoots')).toEqual([
        'Ant tunnels B1 C1 D1 for 3',
        'Bob shoots Ant on watch: Lasgun, short, cover 1',
      ]);
    },
  ],
  legless: [
    'climbs no ladder',
    () => {
      expect(loose('scrap-worm', 'A1', BOB, { plan: TOWER }).refusal('Ant move D1^1')).toContain('out of reach');
      expect(loose('ambot', 'A1', BOB, { plan: TOWER }).refusal('Ant move D1^1')).toBeUndefined();
    },
  ],
  burrowed: [
    'lasts only as long as the move',
    () =>
      expect(about(loose('scrap-worm', 'A1').play('Ant move C1'), 'standing')).toEqual([
        'Ant is standing, burrowed',
        'Ant is standing',
      ]),
  ],
  scurry: [
    'dodges a shot on 4+',
    () =>
      expect(roll(shot('Lasgun', { bob: bred('giant-rat') }), [4, 4, 4]).lines.at(-1)).toBe('Bob ward [4] 4+: pass'),
  ],
  spinnerets: [
    'webs on a 4+',
    () => expect(loose('wolf-spider', 'E1').play('Ant shoot Bob 1', [4])).toContain('Bob is standing, webbed'),
  ],
  'poison-bite': [
    'takes anyone out on a 3+, with one bite for any win',
    () => {
      const bite = (face) =>
        roll(fight(bred('milliasaur'), { w: 3, t: 6, armour: 'Carapace armour' }), [5, 2, face]).bob;
      expect(bite(3).state).toBe('out');
      expect(bite(2)).toMatchObject({ state: 'standing', wounds: 3 });
    },
  ],
  elusive: [
    'can be shot from next to it, and not charged',
    () => {
      const game = enveloped({ weapons: ['Lasgun'] });
      game.pass('Ant');
      expect(game.refusal('Bob charge Ant G2')).toBe('Ant is too quick for a blade, and must be shot.');
      expect(game.refusal('Bob shoot Ant')).toBeUndefined();
    },
  ],
  envelop: [
    'wraps a neighbour who fails an Initiative test',
    () => {
      expect(loose('ripperjack', 'A1').refusal('Ant shoot Bob')).toBe('Ant must first get next to it.');
      expect(about(enveloped().play('Ant shoot Bob', [3]), 'enveloped')).toEqual([]);
      expect(enveloped().play('Ant shoot Bob', [4, 1, 2])).toEqual(
        expect.arrayContaining(['Ant is latched on Bob', 'Ant alights at I1']),
      );
    },
  ],
  enveloped: [
    'is hit with no save until it tears free, which a friend makes easier',
    () => {
      const game = enveloped({ armour: 'Carapace armour' }, { Bea: { at: 'P5' } });
      expect(game.play('Ant shoot Bob', [4, 2, 2, 3])).toContain('Bob trial [2 2] ≤3: fail');
      expect(bodyIn(game, 'Bob')).toMatchObject({ wounds: 1, marks: ['enveloped'] });
      expect(enveloped({}, { Bea: { at: 'I1', s: 4 } }).play('Ant shoot Bob', [4, 3, 4])).toContain(
        'Bob trial [3 4] ≤7: pass',
      );
    },
  ],
  'bat-plague': [
    'infects only one whom it takes out',
    () => {
      const bitten = (bob, faces) => {
        const game = loose('carrion-bat', 'G1', { Bob: { at: 'H1', ...bob }, Bea: { at: 'P5' } });
        game.play('Ant fight Bob', faces);
        return bodyIn(game, 'Bob').marks;
      };
      expect(bitten({}, [4, 3, 4, 6])).toEqual(['bat-bitten']);
      expect(bitten({ w: 2 }, [4, 3, 4])).toEqual([]);
    },
  ],
  'zombie-plague': [
    'infects whoever it hits, wounded or not',
    () => {
      expect(loose('plague-zombie', 'G1').play('Ant fight Bob', [5, 3, 1])).toContain('Bob is standing, zombie-bitten');
      expect(about(loose('plague-zombie', 'G1').play('Ant fight Bob', [3, 3, 1]), 'bitten')).toEqual([]);
    },
  ],
  'bat-bitten': [
    'is spared on a 4+, and else rolls for the plague',
    () =>
      expect([[4], [3, 1], [3, 5], [3, 6]].map((faces) => afterwards('bat-bitten', faces))).toEqual([
        [],
        [],
        ['plague-sick'],
        ['plague-turned'],
      ]),
  ],
  'zombie-bitten': [
    'rolls for the plague, and does better for standing and for a Medic',
    () => {
      expect([1, 3, 4].map((face) => afterwards('zombie-bitten', [face], DOWN))).toEqual([
        [],
        ['plague-sick'],
        ['plague-turned'],
      ]);
      expect([3, 5, 6].map((face) => afterwards('zombie-bitten', [face]))).toEqual([
        [],
        ['plague-sick'],
        ['plague-turned'],
      ]);
      expect(afterwards('zombie-bitten', [5], { fleshWounds: 1 }, { Bea: { at: 'P5', skills: ['Medic'] } })).toEqual(
        [],
      );
    },
  ],
  'plague-sick': [
    'is −1 Toughness',
    () => expect(statsOf(contextFrom(), combatantFrom(marked('plague-sick'))).t).toBe(2),
  ],
  'plague-turned': [
    'comes of the worst roll',
    () => expect(afterwards('zombie-bitten', [6])).toEqual(['plague-turned']),
  ],
});

test.each([
  ['ogryn', { wound: 2, save: 4, damage: 1 }],
  ['ambot', { wound: 2, save: 7, damage: 2 }],
  ['cyber-mastiff', { wound: 3, save: 5, damage: 1 }],
  ['scrap-worm-matriarch', { wound: 2, save: 4, damage: 1 }],
  ['scrap-worm-larva', { wound: 3, save: 4, damage: 1 }],
  ['hivepounder', { wound: 2, save: 4, damage: 1 }],
  ['giant-rat', { wound: 5, save: 4, damage: 1 }],
])('a blow from the %s has its own figures', (id, figures) => {
  const { wound, save, damage } = blowOf({ ...bred(id), held: [0] }, { save: 4 });
  expect({ wound: wound.need, save: save.need, damage }).toEqual(figures);
});

test('the Domestalker spits like a plasma pistol that never runs out', () => {
  const lines = loose('domestalker', 'E1', { Bob: { at: 'H1', armour: 'Mesh armour' }, Bea: { at: 'P5' } }).play(
    'Ant shoot Bob 1',
    [6, 2, 3],
  );
  expect(about(lines, 'hit', 'wound', 'injury', 'ammo')).toEqual([
    'Ant hit [6] 3+: hit',
    'Ant wound [2] 2+: pass',
    'Bob injury [3] 3+: out',
  ]);
});

test('jaws cannot be knocked away, as a sword can', () => {
  const disarming = (bob) => fight({ weapons: ['Sword'], skills: ['Disarm'], tactic: 'disarm' }, bob).gambit?.drops;
  expect([disarming({ weapons: ['Sword'] }), disarming(bred('giant-rat'))]).toEqual([0, undefined]);
});

test('every creature and mount has a figure', () => {
  const odd = MARKET.profiles.filter(({ origin }) => origin === 'wild' || origin === 'stable');
  expect(odd.length).toBeGreaterThan(25);
  expect(odd.filter(({ look }) => !look?.species)).toEqual([]);
});
