import { describe, expect, test } from 'vitest';
import { attackOdds, expected } from '../../../src/rules/attack/attackOdds';
import { plainThreshold } from '../../../src/rules/roll';
import { awaits, cleared, endWoundRoll } from '../../../src/rules/steps/strike';
import { RULESET } from '../../../src/ruleset/ruleset';
import { fight, linesOf, roll, shot } from '../support/attacks';
import { about } from '../support/lines';

const holding = (...weapons) => ({ weapons });
/** The parries that Ann and Bob each get to use. */
const parries = (ann, bob) =>
  fight(holding(...ann), holding(...bob))
    .fight.contest.pools.map((pool) => pool.parriesAgainst)
    .reverse();
const blowOf = (ann, bob) => fight(ann, bob).fight.flurries[0].strikes[0];
const poolOf = (ann) => fight(ann).fight.contest.pools[0];

/** By trait id: a sentence and its proof. */
const EFFECTS = {
  parry: [
    'gives one parry a weapon, and opposing parries cancel',
    () => {
      expect(parries(['Sword'], ['Axe'])).toEqual([1, 0]);
      expect(parries(['Sword'], ['Chainsword'])).toEqual([0, 0]);
      expect(parries(['Sword', 'Chainsword'], ['Eviscerator'])).toEqual([1, 0]);
    },
  ],
  'awkward-parry': [
    'parries an axe, but loses to a sword without cancelling it',
    () => {
      expect(parries(['Wrist-blade'], ['Axe'])).toEqual([1, 0]);
      expect(parries(['Wrist-blade'], ['Sword'])).toEqual([0, 1]);
      expect(parries(['Wrist-blade'], ['Wrist-blade'])).toEqual([0, 0]);
    },
  ],
  unparryable: [
    "strikes off the opponent's parries before they can cancel any",
    () => {
      expect(parries(['Flail'], ['Sword', 'Wrist-blade'])).toEqual([0, 0]);
      expect(parries(['Electro-whip', 'Sword'], ['Sword'])).toEqual([1, 0]);
    },
  ],
  clumsy: [
    'makes each fumble worth 2',
    () => expect(linesOf(fight({ ...holding('Flail'), a: 2 }), [5, 1, 3])[1]).toBe('Ann fumble: 2'),
  ],
  unwieldy: ['costs 1 WS', () => expect(poolOf(holding('Massive club')).bonus.value).toBe(2)],
  toxic: [
    'wounds on 4+ against any Toughness',
    () => expect([1, 9].map((t) => blowOf(holding('Poisoned knife'), { t }).wound.need)).toEqual([4, 4]),
  ],
  shock: [
    'takes spare wounds as usual, and then takes the victim out with no roll',
    () =>
      expect(about(linesOf(fight(holding('Shock maul'), { w: 2 }), [5, 3, 2, 2]), 'injury')).toEqual([
        'Bob injury: woundLost',
        'Bob injury 1+: out',
      ]),
  ],
  shield: [
    'saves only against blows, only while held, and earns no die',
    () => {
      expect(blowOf({}, holding('Shield')).save.need).toBe(6);
      expect(blowOf({}, { ...holding('Shield'), held: [] }).save.need).toBe(7);
      expect(shot('Lasgun', { bob: holding('Shield') }).volley.strike.save.need).toBe(7);
      expect(poolOf(holding('Axe', 'Shield')).dice.value).toBe(1);
    },
  ],
  'riot-shield': [
    'saves against blows and shots, and earns no die',
    () => {
      const bob = { ...holding('Riot shield'), armour: 'Flak' };
      expect([blowOf({}, bob).save.need, shot('Lasgun', { bob }).volley.strike.save.need]).toEqual([3, 3]);
      expect(poolOf(holding('Axe', 'Riot shield')).dice.value).toBe(1);
    },
  ],
  scatter: [
    'makes D3 wound rolls for a shot, and one for a blow',
    () => {
      expect(linesOf(shot('Sawed-off shotgun'), [2, 3, 1, 2, 3]).slice(1)).toEqual([
        'Ann woundRolls [3]: 3',
        ...[1, 2, 3].map((face) => `Ann wound [${face}] 4+: fail`),
      ]);
      expect(blowOf(holding('Sawed-off shotgun')).woundRolls).toBe(1);
    },
  ],
  'knock-back': [
    'forces a footing test at −1 on any hit at a ledge',
    () => {
      expect(linesOf(shot('Shotgun', { drop: 1 }), [2, 1, 1, 2]).at(-1)).toBe('Bob footing [2] ≤2: pass');
      expect(linesOf(shot('Shotgun', { drop: 1 }), [1])).toEqual(['Ann hit [1] 2+: miss']);
      expect(linesOf(shot('Lasgun', { drop: 1 }), [3, 1]).at(-1)).toBe('Ann wound [1] 4+: fail');
    },
  ],
  headshot: [
    'wounds outright at −2 on a natural 6, and not on a 5',
    () => {
      const attack = shot('Sniper rifle', { bob: { armour: 'Flak' } });
      expect(linesOf(attack, [6, 6, 4]).slice(1, 3)).toEqual(['Ann wound 1+: pass', 'Bob save [6] 6+: pass']);
      expect(linesOf(attack, [5, 4, 4]).slice(1)).toEqual(['Ann wound [4] 4+: pass', 'Bob save [4] 4+: pass']);
    },
  ],
  'stalker-headshot': [
    'wounds outright and keeps its −1',
    () =>
      expect(linesOf(shot('Stalker boltgun', { bob: { armour: 'Flak' } }), [6, 5, 6]).slice(1, 3)).toEqual([
        'Ann wound 1+: pass',
        'Bob save [5] 5+: pass',
      ]),
  ],
  'telescopic-sight': [
    're-rolls a miss unless the shooter has moved or is on overwatch',
    () => {
      expect(linesOf(shot('Long-las'), [3, 3])).toEqual(['Ann hit [3] 4+: reroll', 'Ann hit [3] 4+: miss']);
      expect(linesOf(shot('Long-las', { moved: true }), [3])).toEqual(['Ann hit [3] 4+: miss']);
      expect(linesOf(shot('Long-las', { reaction: 'watch' }), [3])).toEqual(['Ann hit [3] 5+: miss']);
    },
  ],
  heavy: [
    'costs 1 in a fight, in hand or not, however many are carried',
    () => expect(poolOf({ ...holding('Knife', 'Autocannon', 'Lascannon'), held: [0] }).bonus.value).toBe(2),
  ],
  powered: [
    'saves on 2D6, fails on a double 1 even in cover, and adds 1 Strength',
    () => {
      const bob = { armour: 'Power armour', w: 9 };
      expect(linesOf(shot('Lascannon', { bob }), [4, 2, 5, 6]).at(-1)).toBe('Bob save [5 6] 11+: pass');
      expect(linesOf(shot('Lasgun', { bob, cover: 2 }), [4, 4, 1, 1])[2]).toBe('Bob save [1 1] 3+: fail');
      expect(blowOf(bob).wound.need).toBe(3);
    },
  ],
  night: [
    'is −1 to hit, and nothing in a fight',
    () => {
      expect(shot('Stub carbine', { conditions: ['night'] }).volley.aim.hit.need).toBe(5);
      expect(fight({}, {}, { conditions: ['night'] }).fight.contest.pools[0].bonus.value).toBe(3);
    },
  ],
};

describe('traits', () => {
  for (const [id, [sentence, prove]] of Object.entries(EFFECTS)) test(`${id} ${sentence}`, prove);

  test('each have a test here', () => {
    expect(Object.keys(EFFECTS).sort()).toEqual(Object.keys(RULESET.traits).sort());
  });
});

describe('a trait that adds a step', () => {
  const ward = {
    id: 'ward',
    move: ({ victim }, state) =>
      awaits(state, 'ward') && {
        roll: { purpose: 'save', by: victim, dice: 1, threshold: plainThreshold('Ward', 5) },
        resolve: ([face]) =>
          face >= 5
            ? { state: endWoundRoll(state), verdict: 'pass' }
            : { state: cleared(state, 'ward'), verdict: 'fail' },
      },
  };
  const warded = {
    steps: (steps) => ({
      ...steps,
      strike: steps.strike.flatMap((step) => (step.id === 'save' ? [step, ward] : [step])),
    }),
  };
  const ruleset = { ...RULESET, traits: { ...RULESET.traits, warded } };
  const attackOn = (traits) => shot('Stub carbine', { ruleset, bob: { traits } });

  test('is followed by the roller', () => {
    expect(linesOf(attackOn(['warded']), [4, 4, 5]).slice(2)).toEqual(['Bob save 7+: fail', 'Bob save [5] 5+: pass']);
    expect(roll(attackOn(['warded']), [4, 4, 4, 5]).bob.state).toBe('out');
  });

  test('is followed by the odds, which do not mistake it for the plain attack', () => {
    const outChance = (traits) =>
      expected(attackOdds(attackOn(traits)).endings, ({ bodies }) => bodies[1].state === 'out');
    expect(outChance([])).toBeCloseTo(1 / 12, 12);
    expect(outChance(['warded'])).toBeCloseTo(1 / 18, 12);
  });
});
