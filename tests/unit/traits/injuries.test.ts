import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isGrip } from '../../../src/battle/grips';
import { gunsOf } from '../../../src/battle/queries/guns';
import { carrying } from '../../../src/gang/carrying';
import { explain } from '../../../src/present/glossary';
import { ARMOURY } from '../../../src/ruleset/ruleset';
import { INJURIES, RELAPSES } from '../../../src/traits/injuries';
import { MUTATIONS } from '../../../src/traits/mutations';
import { shot } from '../support/attacks';
import { arbitraryBattle, eventsOf, stepsOf } from '../support/battles';
import { kitFrom, STATS } from '../support/fighters';
import { about } from '../support/lines';
import { levelFrom } from '../support/plans';
import { holding, poolOf, prove, toHit, yard } from '../support/proofs';
import { faultsIn } from '../support/soundness';
import { begin, setupFrom } from '../support/stage';

const scarred = (...scars) => ({ scars });
const statsWith = (scars, spec = {}) => kitFrom({ ...spec, scars }).stats;
const bonusOf = (ann) => poolOf(ann).bonus.value;
const hitWith = (weapon, ...scars) => toHit(weapon, { ann: { scars } });

/** The most cells that Ann can cross, in the open. */
function paceOf(ann) {
  const game = yard({ Ann: { at: 'A1', ...ann }, Bob: { at: 'N4' } });
  return [...'BCDEFGHIJKLMN'].filter((column) => !game.refusal(`Ann move ${column}1`)).length;
}

/** Ann as the battle begins, after these dice and before those for initiative. */
function prepared(ann, faces) {
  const setup = setupFrom(levelFrom(['......'], [['A1'], ['F1']]), { Ann: ann, Bob: {} });
  return begin(setup, [...faces, 1, 6]).battle.world.body[0];
}

function proofsOn(side, other) {
  const [leg, arm, hand, eye] = ['leg', 'arm', 'hand', 'eye'].map((part) => `${side}-${part}`);
  const arsenal = holding('Autogun', 'Laspistol', 'Sword', 'Frag grenade');
  const carried = (...scars) => kitFrom({ ...arsenal, scars }).weapons.map(({ name }) => name);
  return {
    [`${leg}-smashed`]: [
      'holds even a sprinter to a walk, and takes the bonus from a charge',
      () => {
        const lame = scarred(`${leg}-smashed`);
        const both = scarred(`${leg}-smashed`, `${other}-leg-smashed`);
        expect([paceOf({}), paceOf({ ...lame, skills: ['Sprint'] }), paceOf(both)]).toEqual([8, 4, 2]);
        expect([{}, lame, both].map((ann) => bonusOf({ ...ann, charging: true }))).toEqual([4, 3, 3]);
        const game = yard({ Ann: { at: 'A1', ...lame }, Bob: { at: 'F1' }, Ben: { at: 'G3' } });
        expect(game.refusal('Ann charge Bob E1')).toBeUndefined();
        expect(game.refusal('Ann charge Ben F3')).toBe('Ben is out of charging reach.');
      },
    ],
    [`${leg}-destroyed`]: [
      'leaves 3 cells, and with the other gone 2 and no ladders',
      () => {
        const [one, both] = [scarred(`${leg}-destroyed`), scarred(`${leg}-destroyed`, `${other}-leg-destroyed`)];
        expect([paceOf(one), paceOf(both)]).toEqual([3, 2]);
        expect([one, both].map((ann) => kitFrom(ann).nature?.grounded)).toEqual([undefined, true]);
      },
    ],
    [`${arm}-smashed`]: [
      'costs 1 Strength for each arm, down to 1',
      () => {
        expect(statsWith([`${arm}-smashed`, `${arm}-smashed`, `${arm}-destroyed`]).s).toBe(2);
        expect(statsWith([`${arm}-smashed`, `${other}-arm-smashed`]).s).toBe(1);
        expect(statsWith([`${arm}-smashed`], { s: 1 }).s).toBe(1);
      },
    ],
    [`${arm}-destroyed`]: [
      'leaves one one-handed weapon in hand, and with the other gone none',
      () => {
        const lost = `${arm}-destroyed`;
        expect(carried(lost, lost)).toEqual(['Laspistol', 'Sword', 'Frag grenade']);
        expect(carried(lost, `${other}-arm-destroyed`)).toEqual([]);
        const { weapons, stats } = kitFrom({ ...arsenal, scars: [lost] });
        expect([isGrip(weapons, [1]), isGrip(weapons, [0, 1]), stats.s]).toEqual([true, false, 2]);
        const modesOf = (scars) => {
          const ann = { at: 'A1', ...holding('Laspistol', 'Stub pistol'), skills: ['Gunslinger'], scars };
          return gunsOf(yard({ Ann: ann }).battle.world, 0).map(({ mode }) => mode);
        };
        expect([modesOf([]).includes('paired'), modesOf([lost]).includes('paired')]).toEqual([true, false]);
      },
    ],
    [`${arm}-bionic`]: [
      'neither costs nor adds anything',
      () => expect([statsWith([`${arm}-bionic`]), carried(`${arm}-bionic`)]).toEqual([STATS, carried()]),
    ],
    [`${hand}-injured`]: [
      'is −1 when that hand is needed, and −2 with the other',
      () => {
        const [hurt, too] = [`${hand}-injured`, `${other}-hand-injured`];
        const worse = (weapon, ...scars) => hitWith(weapon, ...scars) - hitWith(weapon);
        expect([worse('Lasgun', hurt), worse('Laspistol', hurt), worse('Laspistol', hurt, too)]).toEqual([1, 0, 2]);
        expect([`${other}-arm-destroyed`, `${arm}-destroyed`].map((lost) => worse('Laspistol', hurt, lost))).toEqual([
          1, 0,
        ]);
        expect([['Axe'], ['Axe', 'Knife']].map((weapons) => bonusOf({ weapons, scars: [hurt] }))).toEqual([3, 2]);
      },
    ],
    [`${eye}-blinded`]: [
      'costs 1 BS once, and with the other leaves WS, BS and I at 1',
      () => {
        expect(statsWith([`${eye}-blinded`, `${eye}-blinded`])).toEqual({ ...STATS, bs: 2 });
        expect(statsWith([`${eye}-blinded`, `${other}-eye-blinded`])).toEqual({ ...STATS, ws: 1, bs: 1, i: 1 });
      },
    ],
  };
}

/** What Ann does as her activation begins. */
const shaken = (ann, others, faces) =>
  about(
    yard({ Bob: { at: 'F3' }, Ann: { at: 'A3', ...scarred('shell-shock'), ...ann }, ...others }).pass('Bob', faces),
    'trial',
    'shoots',
    'fights',
    'charges',
  );

prove('injuries', INJURIES, {
  ...proofsOn('left', 'right'),
  ...proofsOn('right', 'left'),
  'chest-wound': [
    'costs 1 Toughness each time, down to 1',
    () => expect([1, 2, 3].map((times) => statsWith(Array(times).fill('chest-wound')).t)).toEqual([2, 1, 1]),
  ],
  'head-wound': [
    'brings Stupidity or Frenzy, unless a lobo-chip cures it',
    () => {
      expect([3, 4].map((face) => prepared(scarred('head-wound'), [face]).marks)).toEqual([['stupidity'], ['frenzy']]);
      expect(prepared({ ...scarred('head-wound'), gear: ['Lobo-chip'] }, []).marks).toEqual([]);
    },
  ],
  deafened: [
    'halves Leadership the second time only',
    () => expect([1, 2, 3].map((times) => statsWith(Array(times).fill('deafened')).ld)).toEqual([7, 4, 4]),
  ],
  'shell-shock': [
    'turns a failed test into an attack on whoever is nearest',
    () => {
      const gun = holding('Lasgun');
      expect([
        shaken(gun, { Abe: { at: 'C3' } }, [3, 4]),
        shaken(gun, { Abe: { at: 'C3' } }, [4, 4, 1]),
        shaken(gun, { Abe: { at: 'F1' } }, [4, 4, 1]),
        shaken({}, { Abe: { at: 'C3' } }, [4, 4]),
        shaken({}, { Abe: { at: 'B3' } }, [4, 4, 3, 3]),
        shaken({}, {}, [4, 4, 3, 4]),
      ]).toMatchInlineSnapshot(`
        [
          [
            "Ann trial [3 4] ≤7: pass",
          ],
          [
            "Ann trial [4 4] ≤7: fail",
            "Ann shoots Abe: Lasgun, short, cover 0",
          ],
          [
            "Ann trial [4 4] ≤7: fail",
            "Ann shoots Bob: Lasgun, short, cover 0",
          ],
          [
            "Ann trial [4 4] ≤7: fail",
          ],
          [
            "Ann trial [4 4] ≤7: fail",
            "Ann fights Abe",
          ],
          [
            "Ann trial [4 4] ≤7: fail",
            "Ann charges B3 C3 D3 E3 for 4",
            "Ann charges into Bob",
          ],
        ]
      `);
    },
  ],
  'old-battle-wound': [
    'costs a wound on a 6, but never the last',
    () => {
      const woundsOf = (w, face) => prepared({ w, ...scarred('old-battle-wound') }, [face]).wounds;
      expect([woundsOf(2, 5), woundsOf(2, 6), woundsOf(1, 6)]).toEqual([2, 1, 1]);
    },
  ],
  'horrible-scars': [
    'stops a charger who fails a test',
    () => {
      const game = yard({ Ann: { at: 'A3' }, Bob: { at: 'D3', ...scarred('horrible-scars') } });
      expect(about(game.play('Ann charge Bob C3', [4, 4]), 'fear')).toEqual(['Ann fear [4 4] ≤7: fail']);
    },
  ],
  'impressive-scars': [
    'add 1 Leadership once, up to 10',
    () => expect([7, 10].map((ld) => statsWith(['impressive-scars', 'impressive-scars'], { ld }).ld)).toEqual([8, 10]),
  ],
});

prove('relapses', RELAPSES, {
  aching: ['marks the fighter', () => expect(prepared(scarred('old-battle-wound'), [6]).marks).toEqual(['aching'])],
});

prove('mutations', MUTATIONS, {
  'mutation-hump': [
    'slows a fighter',
    () => expect([paceOf(scarred('mutation-hump')), statsWith(['mutation-hump']).i]).toEqual([6, 2]),
  ],
  'mutation-glow': [
    'makes a better target',
    () => expect(toHit('Lasgun', { bob: scarred('mutation-glow') })).toBe(toHit('Lasgun') - 1),
  ],
  'mutation-scales': [
    'trades Initiative for a save',
    () => {
      const saveIn = (save) =>
        shot('Autogun', { bob: { save, ...scarred('mutation-scales') } }).volley.strike.save.need;
      expect([saveIn(undefined), saveIn(5), statsWith(['mutation-scales']).i]).toEqual([6, 4, 2]);
    },
  ],
  'mutation-claw': [
    'trades BS for Strength',
    () => expect(statsWith(['mutation-claw'])).toEqual({ ...STATS, s: 4, bs: 2 }),
  ],
  'mutation-horns': [
    'add a die to a charge',
    () =>
      expect([true, false].map((charging) => poolOf({ charging, ...scarred('mutation-horns') }).dice.value)).toEqual([
        2, 1,
      ]),
  ],
  'mutation-third-eye': [
    'sees at night, and re-rolls a 1',
    () => {
      const { hit, reroll, rerollOne } = shot('Lasgun', { ann: scarred('mutation-third-eye'), conditions: ['night'] })
        .volley.aim;
      expect([hit.need, reroll, rerollOne.basis.label]).toEqual([toHit('Lasgun'), undefined, 'Third eye']);
    },
  ],
});

const ALL = Object.keys({ ...INJURIES, ...MUTATIONS });

test('scars leave the kit that they were given as it was', () => {
  const kit = kitFrom(holding('Autogun', 'Laspistol', 'Sword'));
  const before = structuredClone(kit);
  carrying(ARMOURY, kit, ALL);
  expect(kit).toEqual(before);
});

test('battles between scarred fighters stay sound, and every roll is explained', () => {
  const arbitraryScars = fc.array(fc.array(fc.constantFrom(...ALL), { maxLength: 6 }), {
    minLength: 16,
    maxLength: 16,
  });
  fc.assert(
    fc.property(arbitraryBattle, arbitraryScars, ({ setup, seed }, scars) => {
      const sides = setup.sides.map((side, seat) => ({
        ...side,
        fighters: side.fighters.map((fighter, place) => carrying(ARMOURY, fighter, scars[seat * 4 + place])),
      }));
      const steps = stepsOf({ setup: { ...setup, sides }, seed });
      expect(steps.flatMap(({ battle }) => (battle.pending ? [] : faultsIn(battle.world)))).toEqual([]);
      expect(steps.at(-1).battle.world.result).toBeTruthy();
      const labels = eventsOf(steps).flatMap(({ type, cause, threshold, parts = [] }) =>
        type === 'rolled'
          ? [cause ?? [], [...parts, ...(threshold?.modifiers ?? [])].map(({ label }) => label)].flat()
          : [],
      );
      expect([...new Set(labels)].filter((label) => !explain(label))).toEqual([]);
    }),
    { seed: 8, numRuns: 25 },
  );
});
