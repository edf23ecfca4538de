import { describe, expect, test } from 'vitest';
import { attackOdds, expected } from '../../../src/rules/attack/attackOdds';
import { plainThreshold } from '../../../src/rules/roll';
import { awaits, cleared, endWoundRoll } from '../../../src/rules/steps/strike';
import { RULESET } from '../../../src/ruleset/ruleset';
import { MELEE_QUALITIES } from '../../../src/traits/meleeQualities';
import { RANGED_QUALITIES } from '../../../src/traits/rangedQualities';
import { fight, linesOf, roll, shot } from '../support/attacks';
import { about } from '../support/lines';
import { blowOf, holding, poolOf, prove, yard } from '../support/proofs';
import { stage } from '../support/stage';

/** The parries that Ann and Bob each get to use. */
const parries = (ann, bob) =>
  fight(holding(...ann), holding(...bob))
    .fight.contest.pools.map((pool) => pool.parriesAgainst)
    .reverse();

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
  heavy: [
    'costs 1 in a fight, in hand or not, however many are carried',
    () => expect(poolOf({ ...holding('Knife', 'Autocannon', 'Lascannon'), held: [0] }).bonus.value).toBe(2),
  ],
  'suppression-shield': [
    'is 2+ and then 6 in a fight, +1 against shots, and −1 Initiative',
    () => {
      const bob = { ...holding('Suppression shield'), armour: 'Flak' };
      const { save, wards } = blowOf({}, bob);
      expect([
        save.need,
        wards[0].need,
        shot('Lasgun', { bob }).volley.strike.save.need,
        fight({}, bob).fight.contest.quicker,
      ]).toEqual([2, 6, 3, 0]);
    },
  ],
  'high-impact': [
    'is out on 3+ even at Strength 4',
    () => expect(blowOf({ s: 2, ...holding('Power fist') }).out.need).toBe(3),
  ],
  concussive: [
    'leaves only a flesh wound or Out of Action',
    () =>
      expect([1, 2].map((face) => roll(fight(holding('Power maul'), { w: 2 }), [4, 3, 2, face]).bob.state)).toEqual([
        'standing',
        'out',
      ]),
  ],
  sundering: [
    'destroys a parried weapon on a 3+, unless it is a power weapon',
    () => {
      const duel = (weapon) =>
        yard({ Ann: { at: 'A1', ...holding('Power sword') }, Bob: { at: 'B1', ...holding(weapon) } });
      expect(duel('Axe').play('Ann fight Bob', [3, 5, 3, 3])).toContain("Bob's Axe is broken");
      expect(about(duel('Axe').play('Ann fight Bob', [3, 3]), 'gambit')).toEqual([]);
      expect(about(duel('Power axe').play('Ann fight Bob', [3, 5, 3]), 'gambit')).toEqual([]);
    },
  ],
  shredding: [
    're-rolls to wound once',
    () =>
      expect(about(linesOf(fight(holding('Lightning claw')), [4, 3, 3, 3]), 'wound')).toEqual([
        'Ann wound [3] 4+: reroll',
        'Ann wound [3] 4+: fail',
      ]),
  ],
  'hands-free': [
    'is held beside a rifle',
    () =>
      expect(yard({ Ann: { at: 'A1', ...holding('Lasgun', 'Power blade') } }).battle.world.arms[0].held).toEqual([
        0, 1,
      ]),
  ],
  monoweapon: [
    'cuts 2 more from a save',
    () => expect(blowOf(holding({ name: 'Chainsword', with: ['Mono'] }), { armour: 'Carapace' }).save.need).toBe(6),
  ],
  'master-crafted': [
    'adds 1 to Strength, damage and the save modifier',
    () => {
      const { wound, damage, save } = blowOf(holding({ name: 'Thunder hammer', with: ['Master-crafted'] }), {
        armour: 'Ceramite',
      });
      expect([wound.basis.label, damage, save.need]).toEqual(['Strength 7 against Toughness 3', 'D3+4', 8]);
    },
  ],
  'move-or-fire': [
    'cannot be fired after a step',
    () => {
      const game = yard({ Ann: { at: 'A1', ...holding('Nomad rifle') }, Bob: { at: 'H1' } });
      game.play('Ann move B1');
      expect(game.refusal('Ann shoot Bob')).toMatch(/after moving/);
    },
  ],
  bulky: [
    'fires after a walk, and encumbers once beside another heavy weapon',
    () => {
      const game = yard({ Ann: { at: 'A1', ...holding('Heavy flamer') }, Bob: { at: 'M1' } });
      game.play('Ann move B1');
      expect(game.refusal('Ann shootAt F1')).toBeUndefined();
      expect(
        [['Heavy flamer'], ['Heavy flamer', 'Autocannon']].map((weapons) => poolOf({ weapons }).bonus.value),
      ).toEqual([2, 2]);
    },
  ],
  'twin-linked': [
    'doubles each hit',
    () => expect(about(linesOf(shot('Combi-bolter'), [4, 1, 1]), 'wound')).toHaveLength(2),
  ],
  explodes: [
    'destroys the weapon and hits its user on a failed ammo roll, but not on low power',
    () => {
      const duel = () => yard({ Ann: { at: 'A1', ...holding('Plasma pistol') }, Amy: { at: 'A5' }, Bob: { at: 'D1' } });
      expect(duel().play('Ann shoot Bob 1', [6, 1, 3, 2, 3])).toEqual(
        expect.arrayContaining(["Ann's Plasma pistol is exploded", 'Ann leaves: out']),
      );
      expect(duel().play('Ann shoot Bob 0', [6, 1, 3]).at(-1)).toBe("Ann's Plasma pistol runs out");
    },
  ],
  'one-in-a-million': [
    'makes no ammo roll, or a 4+ for a launcher',
    () => {
      const fine = (name, ...rest) => ({ name, with: ['One in a million', ...rest] });
      expect(
        [shot(fine('Plasma gun'), { slot: 1 }), shot('Inferno pistol')].map(({ parties }) => parties[0].ammo),
      ).toEqual([undefined, undefined]);
      expect(shot(fine('Missile launcher', 'Krak missile'), { slot: 1 }).parties[0].ammo.threshold.need).toBe(4);
    },
  ],
  sticks: [
    "flies 8 cells at its user's Strength, and is lost only if it hits",
    () => {
      const duel = (at) => yard({ Ann: { at: 'A1', s: 4, ...holding('Spear') }, Bob: { at } });
      expect(duel('I1').play('Ann shoot Bob 1', [4, 2]).slice(-2)).toEqual([
        'Ann wound [2] 3+: fail',
        "Ann's Spear is thrown",
      ]);
      expect(about(duel('I1').play('Ann shoot Bob 1', [3]), 'is thrown')).toEqual([]);
      expect(duel('J1').refusal('Ann shoot Bob 1')).toMatch(/reaches only 8/);
    },
  ],
  grapnel: [
    'hauls its user up to a cell in sight, as its attack',
    () => {
      const game = (weapons) => stage(['....##..', '____..__'], { Ann: { at: 'A1', weapons }, Bob: { at: 'H1' } });
      expect(game(['Grapnel']).play('Ann jump E1^1').slice(-3)).toEqual([
        'Ann grapnels to E1^1',
        'Ann is done',
        'Bob activates',
      ]);
      expect(game([]).refusal('Ann jump E1^1')).toMatch(/cannot reach/);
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

prove('qualities', { ...MELEE_QUALITIES, ...RANGED_QUALITIES, night: RULESET.traits.night }, EFFECTS);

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
