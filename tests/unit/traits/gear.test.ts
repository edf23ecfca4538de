import { expect } from 'vitest';
import { statsOf } from '../../../src/rules/attack/hooks';
import { planFall } from '../../../src/rules/attack/planFall';
import { planTest } from '../../../src/rules/attack/planTest';
import { planCatch } from '../../../src/rules/attack/planVolley';
import { chanceToMeet } from '../../../src/rules/tests';
import { BIONICS } from '../../../src/traits/bionics';
import { GEAR } from '../../../src/traits/gear';
import { SIGHTS } from '../../../src/traits/sights';
import { fight, linesOf, roll, shot } from '../support/attacks';
import { combatantFrom, contextFrom, DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { levelFrom, openPlan } from '../support/plans';
import { blowOf, chanceThat, holding, knowing, poolOf, prove, toHit, wearing, yard } from '../support/proofs';
import { scene } from '../support/scenes';
import { begin, setupFrom } from '../support/stage';

const passes = (spec, stat, against) => chanceToMeet(planTest(contextFrom(), combatantFrom(spec), stat, against), 1);
const hurt = ({ bodies }) => bodies[1].state !== 'standing' || bodies[1].fleshWounds > 0;
const jumpHarm = (spec) => chanceThat(planFall(contextFrom(), combatantFrom(spec), 3), hurt);
const hurledAvoids = (spec) =>
  fight({ ...knowing('Hurl Opponent'), tactic: 'hurl-opponent' }, { ...spec, drop: 2 }).ledge.landing.evasions.length;
const saveIn = (cover, how) => shot('Lasgun', { cover, ...how }).volley.strike.save.need;

function shootThroughSmoke(gear) {
  const game = yard({ Ann: { at: 'A1', gear, ...holding('Stub carbine') }, Bob: { at: 'H1' } });
  game.battle.world.clouds = [{ fighter: 0, at: 4, radius: 1.5 }];
  return game.refusal('Ann shoot Bob') ?? game.play('Ann shoot Bob', [1])[1];
}

prove('sights', SIGHTS, {
  'red-dot-laser-sight': [
    'is +1, and the target avoids a hit on a 6',
    () =>
      expect(linesOf(shot('Stub carbine', { ann: wearing('Red-dot') }), [3, 6])).toEqual([
        'Ann hit [3] 3+: hit',
        'Bob avoid [6] 6+: pass',
      ]),
  ],
  'mono-sight': [
    'is +1 for one who has not moved',
    () =>
      expect([false, true].map((moved) => toHit('Stub carbine', { moved, ann: wearing('Mono sight') }))).toEqual([
        3, 4,
      ]),
  ],
  'telescopic-sight': [
    're-rolls a miss unless the shooter has moved or is on overwatch',
    () => {
      expect(linesOf(shot('Stub carbine', { ann: wearing('Telescopic sight') }), [3, 3])).toEqual([
        'Ann hit [3] 4+: reroll',
        'Ann hit [3] 4+: miss',
      ]);
      expect(linesOf(shot('Long-las', { moved: true }), [3])).toEqual(['Ann hit [3] 4+: miss']);
      expect(linesOf(shot('Long-las', { reaction: 'watch' }), [3])).toEqual(['Ann hit [3] 5+: miss']);
    },
  ],
  'infra-red-sight': [
    'lowers cover one step, and no further with goggles',
    () => {
      expect([0, 1, 2].map((cover) => saveIn(cover, { ann: wearing('Infra-red sight') }))).toEqual([7, 7, 6]);
      expect(saveIn(2, { ann: wearing('Infra-red sight', 'Infra-goggles') })).toBe(6);
    },
  ],
});

const trespass = (...gear) =>
  scene({ Ann: { at: 'A1', hidden: true, gear }, Bob: { at: 'P5', ...wearing('Screamers') } });

prove('gear', GEAR, {
  powered: [
    'saves on 2D6, fails on a double 1 even in cover, and adds 1 Strength',
    () => {
      const bob = { armour: 'Power armour', w: 9 };
      expect(linesOf(shot('Lascannon', { bob }), [4, 2, 5, 6]).at(-1)).toBe('Bob save [5 6] 11+: pass');
      expect(linesOf(shot('Lasgun', { bob, cover: 2 }), [4, 4, 1, 1])[2]).toBe('Bob save [1 1] 3+: fail');
      expect(blowOf(bob).wound.need).toBe(3);
    },
  ],
  'clip-harness': [
    'holds at an edge and makes a jump safe, but not a throw',
    () => {
      const bob = wearing('Clip harness');
      expect(linesOf(shot('Shotgun', { bob, drop: 'pit' }), [2, 1, 1]).at(-1)).toBe('Bob footing 1+: pass');
      expect([jumpHarm(bob), jumpHarm({}) > 0, hurledAvoids(bob)]).toEqual([0, true, 0]);
    },
  ],
  'grav-chute': [
    'makes every fall safe',
    () => expect([jumpHarm(wearing('Grav-chute')), hurledAvoids(wearing('Grav-chute'))]).toEqual([0, 1]),
  ],
  'photo-visor': [
    're-rolls against a flash, and shoots through smoke at −1',
    () => {
      expect(passes(wearing('Photo-visor'), 'i', 'flash')).toBeCloseTo(3 / 4, 12);
      expect([shootThroughSmoke(['Photo-visor']), shootThroughSmoke([])]).toEqual([
        'Ann hit [1] 5+: miss',
        'Ann cannot see Bob.',
      ]);
    },
  ],
  'infra-goggles': ['lower cover one step', () => expect(saveIn(2, { ann: wearing('Infra-goggles') })).toBe(6)],
  respirator: ['re-rolls against gas', () => expect(passes(wearing('Respirator'), 't', 'gas')).toBeCloseTo(3 / 4, 12)],
  'medi-pack': [
    'is useless without a Medic',
    () =>
      expect(
        yard({ Ann: { at: 'A1', ...wearing('Medi-pack') }, Amy: { at: 'B1', body: DOWN } }).refusal('Ann treat Amy'),
      ).toMatch(/the Medic skill/),
  ],
  'extra-ammo': [
    're-rolls one failure, and is then gone',
    () => {
      const attack = shot('Boltgun', { mode: 'rapid', ann: wearing('Extra ammo') });
      expect(about(linesOf(attack, [6, 1, 6, 1, 1, 6, 1]), 'ammo')).toEqual([
        'Ann ammo [1] 6+: fail',
        'Ann ammo [6] 6+: pass',
        'Ann ammo [1] 6+: fail',
      ]);
      expect(
        chanceThat(shot('Boltgun', { ann: wearing('Extra ammo', 'Extra ammo') }), ({ jammed }) => jammed[0]),
      ).toBeCloseTo(25 / 216, 12);
    },
  ],
  'camo-cloak': [
    'turns any cover into −2 to hit',
    () => {
      const bob = wearing('Camo-cloak');
      expect([0, 1, 2].map((cover) => [toHit('Stub carbine', { cover, bob }), saveIn(cover, { bob })])).toEqual([
        [4, 7],
        [6, 7],
        [6, 7],
      ]);
    },
  ],
  'refractor-field': [
    'is +1 to be hit, and a last 5+ against anything from afar',
    () => {
      const bob = { ...wearing('Refractor field'), ...knowing('Dodge') };
      expect(linesOf(shot('Lascannon', { bob }), [3, 2, 5, 5]).filter((line) => !line.includes('wound'))).toEqual([
        'Ann hit [3] 3+: hit',
        'Bob save 15+: fail',
        'Bob ward [5] 6+: fail',
        'Bob ward [5] 5+: pass',
      ]);
      const flamed = planCatch(contextFrom(), combatantFrom(holding('Flamer')), 0, combatantFrom(bob)).volley.strike;
      expect([flamed, blowOf({}, bob)].map(({ wards }) => wards.map(({ need }) => need))).toEqual([[5], [6]]);
    },
  ],
  'bio-booster': [
    'softens only the first injury roll',
    () =>
      expect(about(linesOf(shot('Boltgun', { bob: wearing('Bio-booster') }), [4, 4, 4, 4]), 'injury')).toEqual([
        'Bob injury [4] 5+: fleshWound',
        'Bob injury [4] 5+: down',
      ]),
  ],
  silencer: [
    'raises no alarm with a miss or a kill, but does with a hit that leaves its target standing',
    () => {
      const silenced = { at: 'A1', hidden: true, weapons: [{ name: 'Autogun', with: ['Silencer'] }] };
      const cast = { Ann: silenced, Bob: { at: 'E1', body: { marks: ['off-guard'] } }, Bea: { at: 'P5' } };
      const noise = (faces) => about(scene(cast).play('Ann shoot Bob', faces), 'alarm', 'spotted');
      expect([[1], [4, 4, 6], [4, 1, 6]].map(noise)).toEqual([[], [], ['alarm: A cry']]);
    },
  ],
  screamers: [
    'raise the alarm on a 4+ when an intruder moves, and show nobody',
    () => {
      const noise = (face) => about(trespass().play('Ann move B1', [face]), 'alarm', 'spotted');
      expect([3, 4].map(noise)).toEqual([[], ['alarm: A screamer goes off']]);
    },
  ],
  stummers: [
    'cancel screamers',
    () => expect(trespass('Stummers').play('Ann move B1')).toEqual(['Ann walks B1 for 1']),
  ],
  'bio-scanner': [
    'cancels hiding',
    () => expect([{}, wearing('Bio-scanner')].map((ann) => saveIn(0, { ann, hiding: true }))).toEqual([6, 7]),
  ],
  'blindsnake-pouch': [
    'avoids overwatch on a 4+, and no aimed shot',
    () => {
      const bob = wearing('Blindsnake pouch');
      expect(linesOf(shot('Lasgun', { bob, reaction: 'watch' }), [5, 4]).at(-1)).toBe('Bob avoid [4] 4+: pass');
      expect(shot('Lasgun', { bob }).volley.aim.evasions).toEqual([]);
    },
  ],
  'auto-repairer': [
    'serves a gang that has a heavy weapon',
    () => {
      const level = levelFrom([openPlan(12, 2)], [['A1:A2'], ['L1:L2']]);
      const marks = (weapon) =>
        begin(
          setupFrom(level, { Ann: wearing('Auto repairer'), Amy: holding(weapon), Bob: {} }),
          [6, 4, 2],
        ).battle.world.body.map((body) => body.marks);
      expect([marks('Autocannon'), marks('Lasgun')]).toEqual([
        [['repaired'], ['repaired'], []],
        [[], [], []],
      ]);
    },
  ],
});

prove('bionics', BIONICS, {
  'bionic-eye': [
    'sees at night and through smoke, and re-rolls against a flash',
    () => {
      const ann = wearing('Bionic eye');
      expect(toHit('Stub carbine', { ann, conditions: ['night'], bob: knowing('Night Owl') })).toBe(4);
      expect([shootThroughSmoke(['Bionic eye']), passes(ann, 'i', 'flash')]).toEqual([
        'Ann hit [1] 5+: miss',
        expect.closeTo(3 / 4, 12),
      ]);
    },
  ],
  'bionic-leg': [
    'adds one die, however many there are',
    () => expect(poolOf(wearing('Bionic leg', 'Bionic leg')).dice.value).toBe(2),
  ],
  'bionic-arm': [
    'adds Strength before doubling',
    () =>
      expect(blowOf({ ...wearing('Bionic arm'), ...holding('Servo-claw') }).wound.basis.label).toBe(
        'Strength 8 against Toughness 3',
      ),
  ],
  'bionic-hand': [
    'helps at an edge',
    () => expect(shot('Lasgun', { drop: 1, bob: wearing('Bionic hand') }).ledge.footing.need).toBe(5),
  ],
  'lobo-chip': [
    'cures manias, at Initiative 1',
    () => {
      const ann = { ...wearing('Lobo-chip'), ...knowing('Frenzy', 'Stupidity') };
      expect([poolOf(ann).dice.value, statsOf(contextFrom(), combatantFrom(ann)).i]).toEqual([1, 1]);
    },
  ],
  'skull-chip': [
    're-rolls Initiative tests, in the roller and the odds alike',
    () => {
      const attack = shot('Shotgun', { drop: 'pit', bob: { t: 20, w: 9, ...wearing('Skull chip') } });
      expect(roll(attack, [2, 1, 1, 3, 2]).lines.slice(-2)).toEqual([
        'Bob footing [3] ≤2: reroll',
        'Bob footing [2] ≤2: pass',
      ]);
      expect(chanceThat(attack, ({ footing }) => footing === 'fell')).toBeCloseTo((5 / 6) * (4 / 6) ** 2, 12);
    },
  ],
});
