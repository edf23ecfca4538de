import { expect, test } from 'vitest';
import { fighterFileSchema } from '../../../src/content/gang';
import { faultsOf } from '../../../src/gang/legality';
import { rallyChance } from '../../../src/present/chances';
import { planFall } from '../../../src/rules/attack/planFall';
import { planCatch } from '../../../src/rules/attack/planVolley';
import { MARKET } from '../../../src/ruleset/profiles';
import { ARMOURY } from '../../../src/ruleset/ruleset';
import { AGILITY } from '../../../src/traits/skills/agility';
import { FEROCITY } from '../../../src/traits/skills/ferocity';
import { HEAVY } from '../../../src/traits/skills/heavy';
import { LEADERSHIP } from '../../../src/traits/skills/leadership';
import { MELEE } from '../../../src/traits/skills/melee';
import { SHOOTING } from '../../../src/traits/skills/shooting';
import { SPECIAL } from '../../../src/traits/skills/special';
import { STEALTH } from '../../../src/traits/skills/stealth';
import { STRENGTH } from '../../../src/traits/skills/strength';
import { fight, linesOf, roll, shot } from '../support/attacks';
import { combatantFrom, contextFrom, DOWN, STATS } from '../support/fighters';
import { about } from '../support/lines';
import { levelFrom, openPlan } from '../support/plans';
import { blowOf, chanceThat, holding, knowing, poolOf, prove, toHit, yard } from '../support/proofs';
import { scene } from '../support/scenes';
import { begin, setupFrom, stage } from '../support/stage';

const opening = (cast, faces) => begin(setupFrom(levelFrom([openPlan(12, 2)], [['A1:A2'], ['L1:L2']]), cast), faces);
const caught = (weapon, ann, bob = {}) =>
  planCatch(contextFrom(), combatantFrom({ weapons: [weapon], ...ann }), 0, combatantFrom(bob));
const broken = (game) => {
  game.battle.world.nerve[game.battle.world.fighter.findIndex(({ name }) => name === 'Bob')] = {
    broken: true,
    casualtiesSeen: 0,
  };
  return game;
};

test('the nine tables hold six skills each, and every skill is made of traits that exist', () => {
  const tabled = ARMOURY.skills.filter(({ table }) => table);
  expect(tabled.map(({ roll }) => roll).join('')).toBe('123456'.repeat(9));
  expect(ARMOURY.skills.flatMap(({ traits }) => traits).filter((id) => !ARMOURY.traits[id])).toEqual([]);
});

prove('Agility skills', AGILITY, {
  catfall: [
    'spares a faller who passes an Initiative test',
    () => {
      const fall = planFall(contextFrom(), combatantFrom(knowing('Catfall')), 2);
      expect(linesOf(fall, [3])).toEqual(['Bob avoid [3] ≤3: pass']);
      expect(roll(fall, [4, 3, 5]).bob.state).toBe('out');
    },
  ],
  dodge: [
    'is a further 6 after the armour, but not under a template',
    () => {
      const bob = { ...knowing('Dodge'), armour: 'Flak' };
      expect(linesOf(shot('Lascannon', { bob }), [4, 2, 6]).at(-1)).toBe('Bob ward [6] 6+: pass');
      expect(blowOf({}, bob).wards).toHaveLength(1);
      expect(caught('Flamer', {}, bob).volley.strike.wards).toEqual([]);
    },
  ],
  'jump-back': [
    'disengages on Initiative itself',
    () =>
      expect(
        yard({ Ann: { at: 'A1', ...knowing('Jump Back') }, Bob: { at: 'B1' } }).play('Ann disengage', [3])[0],
      ).toBe('Ann disengage [3] ≤3: pass'),
  ],
  leap: [
    'clears a gap on a test, falls into it on a failure, and takes a hit from an obstacle',
    () => {
      const at = (plan, skills = ['Leap']) => stage(plan, { Ann: { at: 'A1', skills }, Bob: { at: 'H1' } });
      expect(at('.__.....').play('Ann jump D1', [3])).toEqual(['Ann trial [3] ≤3: pass', 'Ann leaps to D1']);
      expect(at('.__.....').play('Ann jump D1', [4])).toContain('Ann leaves: out');
      expect(at('.M......').play('Ann jump C1', [4, 1]).slice(1, 3)).toEqual([
        'Ann is caught: Failed leap',
        'Ann wound [1] 4+: fail',
      ]);
      for (const game of [at('.___....'), at('.#......'), at('.__.....', [])])
        expect(['C1', 'D1', 'E1'].map((cell) => game.refusal(`Ann jump ${cell}`))).not.toContain(undefined);
    },
  ],
  'quick-draw': [
    'swaps a rifle for blades as a charge lands, after any overwatch',
    () => {
      const game = yard({
        Ann: { at: 'A1' },
        Bob: { at: 'D1', ...holding('Lasgun', 'Knife', 'Axe'), ...knowing('Quick Draw') },
      });
      game.play('Ann charge Bob C1');
      const lines = game.play('Bob answer 0', [1, 2, 4, 4]);
      expect(about(lines, 'holds', 'Bob attackDice')).toEqual(['Bob holds Knife and Axe', 'Bob attackDice [4 4]']);
    },
  ],
  sprint: [
    'runs 12 and is then harder to hit until its next activation, but charges only 8',
    () => {
      const game = yard({ Ann: { at: 'A1', ...knowing('Sprint') }, Bob: { at: 'K3', ...holding('Stub carbine') } });
      expect(game.refusal('Ann charge Bob J3')).toMatch(/out of charging reach/);
      game.play('Ann move M1');
      expect(game.play('Bob shoot Ann', [4])[1]).toBe('Bob hit [4] 5+: miss');
      expect(game.pass('Bob Bea')).toContain('Ann is standing');
    },
  ],
});

prove('Melee skills', MELEE, {
  'combat-master': [
    'adds 1 WS for each enemy after the first',
    () =>
      expect(
        [0, 2, 3].map((outnumberedBy) => poolOf({ ...knowing('Combat Master'), outnumberedBy }).bonus.value),
      ).toEqual([3, 3, 4]),
  ],
  disarm: [
    'knocks the dearest weapon away on a 5+, until its owner fells the disarmer',
    () => {
      const game = yard({
        Ann: { at: 'A1', ...knowing('Disarm') },
        Bob: { at: 'B1', ...holding('Knife', 'Sword') },
        Amy: { at: 'A5' },
      });
      expect(game.play('Ann fight Bob', [5, 3, 3]).slice(1, 3)).toEqual([
        'Ann gambit [5] 5+: pass',
        "Bob's Sword is dropped",
      ]);
      expect(game.refusal('Bob fight Ann [0,1]')).toBe('Bob no longer has the sword.');
      expect(game.play('Bob fight Ann', [4, 4, 3, 4, 5])).toContain('Bob recovers the Sword');
    },
  ],
  feint: [
    'trades parries for dice when chosen, and a defender takes the better of the two',
    () => {
      const ann = { ...holding('Sword', 'Chainsword'), ...knowing('Feint') };
      const figures = (tactic) =>
        fight({ ...ann, tactic }).fight.contest.pools.flatMap((pool) => [pool.dice.value, pool.parriesAgainst]);
      expect([figures(undefined), figures('feint')]).toEqual([
        [2, 0, 1, 2],
        [4, 0, 1, 0],
      ]);

      const defending = (ann) => fight(ann, { ...holding('Sword'), ...knowing('Feint') });
      // Its parry would only hand a die to a Counter Attack, but is worth keeping against many dice.
      const chosen = [{ ...holding('Sword'), ...knowing('Counter Attack') }, { a: 4 }].map(defending);
      expect(chosen.map((attack) => attack.fight.contest.pools[1].dice.value)).toEqual([2, 1]);
      expect(
        yard({ Ann: { at: 'A1', ...knowing('Feint') }, Bob: { at: 'B1' } }).refusal('Ann fight Bob !feint'),
      ).toMatch(/cannot use/);
    },
  ],
  'parry-skill': [
    'parries bare-handed, and adds to a sword',
    () =>
      expect([[], ['Sword']].map((weapons) => poolOf({}, { weapons, ...knowing('Parry') }).parriesAgainst)).toEqual([
        1, 2,
      ]),
  ],
  'counter-attack': [
    'gives a die only when parries cancel',
    () =>
      expect(
        ['Sword', 'Axe'].map(
          (weapon) => poolOf({ ...holding('Sword'), ...knowing('Counter Attack') }, holding(weapon)).dice.value,
        ),
      ).toEqual([2, 1]),
  ],
  'step-aside': [
    'avoids each blow on a 5+, and no shot',
    () => {
      expect(linesOf(fight({}, knowing('Step Aside')), [5, 3, 5, 4, 1]).slice(-3)).toEqual([
        'Bob avoid [5] 5+: pass',
        'Bob avoid [4] 5+: fail',
        'Ann wound [1] 4+: fail',
      ]);
      expect(shot('Lasgun', { bob: knowing('Step Aside') }).volley.strike.evasions).toEqual([]);
    },
  ],
});

prove('Stealth skills', STEALTH, {
  infiltration: [
    'is spotted only on a 1',
    () => {
      const game = scene({ Ann: { at: 'A1', hidden: true, ...knowing('Infiltration') }, Bob: { at: 'H1', i: 5 } });
      expect(game.play('Ann move B1', [2])).toContain('Bob spot [2] ≤1: fail');
    },
  ],
  'sneak-up': [
    'lands one free hit on a passed test, and stays unspotted after a kill',
    () => {
      const cast = {
        Ann: { at: 'A1', hidden: true, weapons: ['Knife'], ...knowing('Sneak Up') },
        Bob: { at: 'E1' },
        Bea: { at: 'P5' },
      };
      const sneaking = (faces) =>
        about(scene(cast).play('Ann charge Bob D1', faces), 'wound', 'spotted', 'leaves', 'into');
      expect(sneaking([3, 4, 6])).toEqual(['Ann wound [4] 4+: pass', 'Bob leaves: out']);
      expect(sneaking([3, 3])).toEqual(['Ann wound [3] 4+: fail', 'Ann is spotted']);
      expect(sneaking([4, 2, 3])).toEqual(['Ann is spotted', 'Ann charges into Bob']);
    },
  ],
  ambush: [
    'goes first in round 1 only',
    () => {
      const game = opening({ Ann: {}, Bob: knowing('Ambush') }, [6, 1]);
      expect(game.opening).toContain('order: Bob Ann');
      expect(game.pass('Bob Ann')).toContain('order: Ann Bob');
    },
  ],
  'night-owl': [
    'makes night −3, and does nothing by day',
    () =>
      expect(
        [['night'], []].map((conditions) => toHit('Stub carbine', { conditions, bob: knowing('Night Owl') })),
      ).toEqual([7, 4]),
  ],
  evade: [
    'is −1 in the open, and does not add to cover or night',
    () =>
      expect(
        [{}, { cover: 1 }, { conditions: ['night'] }].map((how) =>
          toHit('Stub carbine', { ...how, bob: knowing('Evade') }),
        ),
      ).toEqual([5, 4, 5]),
  ],
});

prove('Strength skills', STRENGTH, {
  'body-slam': [
    'makes a charge worth 2',
    () =>
      expect([true, false].map((charging) => poolOf({ ...knowing('Body Slam'), charging }).bonus.value)).toEqual([
        5, 3,
      ]),
  ],
  'crushing-blow': [
    'adds 1 after doubling, and nothing to a pistol',
    () =>
      expect(
        ['Power fist', 'Stub pistol'].map(
          (weapon) => blowOf({ s: 4, weapons: [weapon], ...knowing('Crushing Blow') }).wound.basis.label,
        ),
      ).toEqual(['Strength 9 against Toughness 3', 'Strength 3 against Toughness 3']),
  ],
  'head-butt': [
    'adds a hit at printed Strength to a win',
    () => {
      const ann = { ...holding('Power fist'), gear: ['Bionic arm'], ...knowing('Head Butt', 'Crushing Blow') };
      expect(about(linesOf(fight(ann), [5, 3, 1, 1]), 'wound')).toEqual([
        'Ann wound [1] 2+: fail',
        'Ann wound [1] 4+: fail',
      ]);
    },
  ],
  'hurl-opponent': [
    'is one hit at Strength +1, and a throw back, into a friend or over an edge',
    () => {
      const hurl = (plan, bea, faces) =>
        stage(plan, {
          Ann: { at: 'A1', ...holding('Power fist'), ...knowing('Hurl Opponent') },
          Bob: { at: 'B1' },
          Bea: { at: bea },
        }).play('Ann fight Bob !hurl-opponent', faces);
      expect(about(hurl('......', 'F1', [5, 2, 2]), 'wound', 'hurled')).toEqual([
        'Ann wound [2] 3+: fail',
        'Bob hurleds C1 D1 for 0',
      ]);
      expect(hurl('......', 'C1', [5, 2, 2, 2])).toContain('Bea is caught: Hurl Opponent');
      expect(hurl('.._...', 'F1', [5, 2, 2])).toContain('Bob pit: out');
      const overPit = fight({ ...knowing('Hurl Opponent'), tactic: 'hurl-opponent' }, { drop: 'pit' });
      expect(chanceThat(overPit, ({ bodies }) => bodies[1].state === 'out')).toBeCloseTo(15 / 36, 12);
    },
  ],
  'iron-jaw': [
    'takes 1 off the Strength of blows, and so can stop High Impact',
    () => {
      expect(blowOf({}, knowing('Iron Jaw')).wound.need).toBe(5);
      expect(blowOf(holding('Plasma pistol'), knowing('Iron Jaw')).out.need).toBe(5);
      expect(shot('Lasgun', { bob: knowing('Iron Jaw') }).volley.strike.wound.need).toBe(4);
    },
  ],
  'strong-man': [
    'holds a massive weapon beside a pistol',
    () => {
      const held = (skills) =>
        yard({ Ann: { at: 'A1', ...holding('Massive axe', 'Autopistol'), skills } }).battle.world.arms[0].held;
      expect([held(['Strong Man']), held([])]).toEqual([[0, 1], [0]]);
      expect(poolOf({ ...holding('Massive axe', 'Autopistol'), ...knowing('Strong Man') }).dice.value).toBe(2);
    },
  ],
});

prove('Ferocity skills', FEROCITY, {
  'berserk-charge': [
    'adds a die to a charge, and gives up its parries before they can cancel',
    () => {
      const { dice, parriesAgainst } = poolOf(
        { ...holding('Sword'), ...knowing('Berserk Charge'), charging: true },
        holding('Sword'),
      );
      expect([dice.value, parriesAgainst, poolOf(knowing('Berserk Charge')).dice.value]).toEqual([2, 1, 1]);
    },
  ],
  'hard-as-nails': [
    'improves a save, up to 2+',
    () =>
      expect(
        [null, 'Flak', 'Ceramite'].map((armour) => blowOf({}, { armour, ...knowing('Hard as Nails') }).save.need),
      ).toEqual([6, 3, 2]),
  ],
  'feel-no-pain': [
    'is rolled for each point',
    () =>
      expect(linesOf(shot('Boltgun', { bob: knowing('Feel No Pain') }), [4, 4, 6, 5, 2]).slice(-3)).toEqual([
        'Bob shrug [6] 6+: pass',
        'Bob shrug [5] 6+: fail',
        'Bob injury [2] 5+: down',
      ]),
  ],
  'killer-reputation': [
    'frightens those it charges, and not those who charge it',
    () => {
      const bob = { at: 'D1', a: 3, ...holding('Lasgun') };
      const lines = yard({ Ann: { at: 'A1', ...knowing('Killer Reputation') }, Bob: bob }).play(
        'Ann charge Bob C1',
        [4, 4, 2, 3],
      );
      expect(about(lines, 'fear', 'Bob attackDice')).toEqual(['Bob fear [4 4] ≤7: fail', 'Bob attackDice [3]']);
      expect(
        about(
          yard({ Ann: { at: 'A1' }, Bob: { at: 'D1', ...knowing('Killer Reputation') } }).play(
            'Ann charge Bob C1',
            [2, 3],
          ),
          'fear',
        ),
      ).toEqual([]);
    },
  ],
  'nerves-of-steel': [
    'passes one test, and no second',
    () => {
      const game = broken(yard({ Ann: { at: 'A1' }, Bob: { at: 'F1', ...knowing('Nerves of Steel') } }));
      expect(game.play('Ann end')).toContain('Bob nerve 1+: pass');
      expect(rallyChance(game.table(), 1)).toBeCloseTo(21 / 36, 12);
    },
  ],
  'true-grit': [
    'turns only the first Out of Action into a flesh wound, a recovery roll included',
    () => {
      expect(about(linesOf(shot('Boltgun', { bob: knowing('True Grit') }), [4, 4, 6, 6]), 'injury')).toEqual([
        'Bob injury [6] 5+: fleshWound',
        'Bob injury [6] 5+: out',
      ]);
      expect(
        yard({ Ann: { at: 'A1' }, Bob: { at: 'F1', body: DOWN, ...knowing('True Grit') } }).pass('Ann Bob Bea', [6]),
      ).toContain('Bob recovery [6]: fleshWound');
    },
  ],
});

prove('Special skills', SPECIAL, {
  chemist: [
    'rolls a drug before initiative',
    () => {
      const bodyAfter = (face) => opening({ Bob: {}, Ann: knowing('Chemist') }, [face, 1, 6]).battle.world.body[0];
      expect([1, 2, 3, 4, 5, 6].map((face) => `${bodyAfter(face).marks} ${bodyAfter(face).wounds}`)).toEqual([
        'bad-batch 1',
        'eagle-eye 1',
        'speed 1',
        'steroids 1',
        'painkillers 2',
        'frenzy 1',
      ]);
    },
  ],
  medic: [
    'treats a Down friend beside it, if it has a medi-pack',
    () => {
      const ward = (gear, at = 'B1') => yard({ Ann: { at: 'A1', gear, ...knowing('Medic') }, Amy: { at, body: DOWN } });
      expect([4, 5, 6].map((face) => ward(['Medi-pack']).play('Ann treat Amy', [face])[2])).toEqual([
        'Amy is standing',
        'Amy is down',
        'Amy is out',
      ]);
      expect(ward([]).refusal('Ann treat Amy')).toMatch(/needs a medi-pack/);
      expect(ward(['Medi-pack'], 'C1').refusal('Ann treat Amy')).toMatch(/must first walk/);
    },
  ],
  specialist: [
    'makes a special weapon legal',
    () => {
      const faults = (skills) =>
        faultsOf(MARKET, {
          fighters: [fighterFileSchema.parse({ name: 'Ann', stats: STATS, weapons: ['Flamer'], skills })],
        });
      expect([faults([]).length, faults(['Specialist']).length]).toEqual([1, 0]);
    },
  ],
  weaponsmith: [
    'ignores a failed ammo roll on a 4+',
    () => {
      const attack = shot('Boltgun', { ann: knowing('Weaponsmith') });
      expect([4, 3].map((face) => roll(attack, [6, 1, 1, face]).end.jammed[0])).toEqual([false, true]);
    },
  ],
});

prove('Shooting skills', SHOOTING, {
  'crack-shot': [
    're-rolls a 1, once, and no other miss',
    () => {
      const attack = shot('Stub carbine', { ann: knowing('Crack Shot') });
      expect(linesOf(attack, [1, 1])).toEqual(['Ann hit [1] 4+: reroll', 'Ann hit [1] 4+: miss']);
      expect(linesOf(attack, [2])).toEqual(['Ann hit [2] 4+: miss']);
    },
  ],
  'fast-shot': [
    'meets a charge on 5+',
    () => expect(toHit('Lasgun', { reaction: 'charge', ann: knowing('Fast Shot') })).toBe(5),
  ],
  gunslinger: [
    'fires both pistols, each with its own figures and ammo',
    () => {
      const game = (skills) =>
        yard({ Ann: { at: 'A1', ...holding('Autopistol', 'Stub revolver'), skills }, Bob: { at: 'D1' } });
      expect(about(game(['Gunslinger']).play('Ann shoot Bob paired', [2, 6, 1, 1]), 'hit', 'runs out')).toEqual([
        'Ann hit [2] 3+: miss',
        'Ann hit [6] 4+: hit',
        "Ann's Stub revolver runs out",
      ]);
      expect(game([]).refusal('Ann shoot Bob paired')).toMatch(/no weapon that fires that way/);
    },
  ],
  'hip-shooting': [
    'shoots after a run at −1, with no sight and no heavy weapon',
    () => {
      const weapons = [{ name: 'Stub carbine', with: ['Red-dot'] }, 'Heavy flamer'];
      const game = yard({ Ann: { at: 'A1', weapons, ...knowing('Hip Shooting') }, Bob: { at: 'L1' } });
      game.play('Ann move H1');
      expect(game.refusal('Ann shootAt L1 1')).toMatch(/after running/);
      expect(game.play('Ann shoot Bob', [4])[1]).toBe('Ann hit [4] 5+: miss');
    },
  ],
  marksman: [
    'is +1 with the listed rifles only',
    () =>
      expect(
        ['Stub carbine', 'Boltgun', 'Nomad rifle', 'Stalker boltgun', 'Plasma gun'].map((gun) =>
          toHit(gun, { ann: knowing('Marksman') }),
        ),
      ).toEqual([3, 3, 3, 4, 4]),
  ],
  'double-tap': [
    'adds an ordinary hit to a 6, even a Headshot',
    () =>
      expect(
        about(linesOf(shot('Sniper rifle', { ann: knowing('Double-tap'), bob: { w: 3 } }), [6, 1, 4]), 'Ann wound'),
      ).toEqual(['Ann wound 1+: pass', 'Ann wound [1] 4+: fail']),
  ],
});

prove('Heavy skills', HEAVY, {
  accuracy: [
    "makes a blast's hits at least 3, and not a flame's",
    () => {
      expect(linesOf(caught('Frag grenade', knowing('Accuracy')), [1, 1, 1, 1])[0]).toBe('Ann hits [1]: 3');
      expect(linesOf(caught('Flamer', knowing('Accuracy')), [1, 1, 1])[0]).toBe('Ann hits [1]: 1');
    },
  ],
  armourer: [
    'services every gun on its side',
    () => {
      const { body } = opening({ Ann: knowing('Armourer'), Amy: {}, Bob: {} }, [6, 4, 2]).battle.world;
      expect(body.map(({ marks }) => marks)).toEqual([['serviced'], ['serviced'], []]);
    },
  ],
  'bulging-biceps': [
    'walks and then fires a heavy weapon at −1',
    () => {
      const game = yard({
        Ann: { at: 'A1', ...holding('Lascannon'), ...knowing('Bulging Biceps') },
        Bob: { at: 'H1' },
      });
      game.play('Ann move C1');
      expect(game.play('Ann shoot Bob', [4])[1]).toBe('Ann hit [4] 5+: miss');
    },
  ],
  'long-shot': [
    'is +1 for one heavy shot',
    () =>
      expect(
        [
          ['Autocannon', 'single'],
          ['Autocannon', 'sustained'],
          ['Boltgun', 'single'],
        ].map(([gun, mode]) => toHit(gun, { mode, ann: knowing('Long Shot') })),
      ).toEqual([3, 4, 4]),
  ],
  'monkey-grip': [
    'swings a heavy weapon, loaded or not, as a massive one',
    () => {
      const ann = { ...holding('Heavy stubber'), ...knowing('Monkey Grip'), jammed: [0] };
      expect([blowOf(ann).wound.basis.label, poolOf(ann).bonus.value]).toEqual(['Strength 6 against Toughness 3', 1]);
    },
  ],
  'knock-back-skill': [
    'costs the opponent 2 on a passed test, and gives it a free hit on a failure',
    () => {
      const attack = fight({ ...holding('Heavy stubber'), ...knowing('Knock Back'), tactic: 'knock-back-skill' });
      expect(linesOf(attack, [3, 3, 4])).toContain('Bob score: 5');
      expect(about(linesOf(attack, [4, 4, 3, 1]), 'clash', 'wound')).toEqual([
        'Ann clash: tie',
        'Bob wound [1] 4+: fail',
      ]);
    },
  ],
});

prove('Leadership skills', LEADERSHIP, {
  'lead-from-the-front': [
    "adds 1 to its side's initiative rolls",
    () =>
      expect(
        about(opening({ Ann: knowing('Lead From the Front'), Amy: {}, Bob: {} }, [5, 3, 1]).opening, 'initiative'),
      ).toEqual(['Ann initiative [5]: 9', 'Amy initiative [3]: 7', 'Bob initiative [1]: 4']),
  ],
  'iron-will': [
    "re-rolls a friend's failed nerve test while it stands",
    () => {
      const game = (body) =>
        broken(yard({ Ann: { at: 'A1' }, Bob: { at: 'F1' }, Bea: { at: 'N5', body, ...knowing('Iron Will') } }));
      expect(about(game({}).play('Ann end', [6, 6, 1, 1]), 'nerve')).toEqual([
        'Bob nerve [6 6] ≤7: reroll',
        'Bob nerve [1 1] ≤7: pass',
      ]);
      expect(rallyChance(game({}).table(), 1)).toBeCloseTo(1 - (15 / 36) ** 2, 12);
      expect(rallyChance(game(DOWN).table(), 1)).toBeCloseTo(21 / 36, 12);
    },
  ],
  inspiring: [
    "adds 1 to a friend's nerve",
    () =>
      expect(
        rallyChance(yard({ Ann: { at: 'A1' }, Amy: { at: 'A2', ...knowing('Inspiring') } }).table(), 0),
      ).toBeCloseTo(26 / 36, 12),
  ],
});
