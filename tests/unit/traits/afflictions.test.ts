import { expect } from 'vitest';
import { chargeOdds } from '../../../src/battle/queries/charges';
import { supposing } from '../../../src/battle/queries/supposing';
import { rallyChance } from '../../../src/present/chances';
import { expected } from '../../../src/rules/attack/attackOdds';
import { statsOf } from '../../../src/rules/attack/hooks';
import { MARKS } from '../../../src/traits/marks';
import { PAYLOADS } from '../../../src/traits/payloads';
import { PSYCHOLOGY } from '../../../src/traits/psychology';
import { fight, linesOf, roll, shot } from '../support/attacks';
import { combatantFrom, contextFrom, DOWN, STATS } from '../support/fighters';
import { about } from '../support/lines';
import { holding, knowing, poolOf, prove, toHit, yard } from '../support/proofs';

const marked = (mark, body = {}) => ({ body: { ...body, marks: [mark] } });
const statsWith = (mark) => statsOf(contextFrom(), combatantFrom(marked(mark)));
const raising = (mark, stat) => [
  `adds 1 ${stat.toUpperCase()}`,
  () => expect(statsWith(mark)).toEqual({ ...STATS, [stat]: STATS[stat] + 1 }),
];
/** Ann has the weapon, and Bob is three cells off. */
const facing = (weapon, bob = {}, others = {}) =>
  yard({ Ann: { at: 'A3', ...holding(weapon) }, Bob: { at: 'D3', ...bob }, ...others });

prove('payloads', PAYLOADS, {
  flame: [
    'sets a survivor alight on a failed test, with one more hit',
    () => {
      expect(facing('Flamer').play('Ann shootAt D3', [1, 1, 4, 1, 4]).slice(3)).toEqual([
        'Ann hits [1]: 1',
        'Ann wound [1] 3+: fail',
        'Bob resist [4] ≤3: fail',
        'Bob is standing, burning',
        'Bob got burning from Ann',
        'Bob wound [1] 3+: fail',
        'Ann ammo [4] 4+: pass',
      ]);
      expect(about(facing('Flamer').play('Ann shootAt D3', [1, 3, 2, 4]), 'resist')).toEqual([]);
    },
  ],
  torrent: [
    'gives the nearest 2 more hits',
    () =>
      expect(
        about(
          facing('Heavy flamer', {}, { Ben: { at: 'F3' } }).play('Ann shootAt F3', [1, 1, 1, 1, 1, 1, 1, 1, 4]),
          'hits',
        ),
      ).toEqual(['Ann hits [1]: 3', 'Ann hits [1]: 1']),
  ],
  explosive: [
    'ignores cover, and may go off on a carrier who is shot',
    () => {
      expect(shot('Krak grenade', { cover: 2, bob: { armour: 'Ceramite' } }).volley.strike.save.need).toBe(6);
      const game = facing('Lasgun', holding('Frag grenade'), { Ben: { at: 'E3' } });
      expect(
        about(game.play('Ann shoot Bob', [3, 1, 6, 1, 1, 1, 1]), 'cookOff', 'left', 'bursts', 'caught', 'hits'),
      ).toEqual([
        'Bob cookOff [6] ≤5: fail',
        'Bob has 0 Frag grenade left',
        "Bob's Frag grenade bursts at D3: accident",
        'Ann hits [1]: 1',
        'Ben is caught: Frag grenade',
        'Bob hits [1]: 1',
      ]);
      expect(about(facing('Lasgun', holding('Smoke bomb')).play('Ann shoot Bob', [3, 1]), 'cookOff')).toEqual([]);
    },
  ],
  'hard-to-throw': [
    'is −1 by hand, and not from a launcher',
    () =>
      expect([toHit('Krak grenade'), toHit({ name: 'Grenade launcher', with: ['Krak grenade'] }, { slot: 1 })]).toEqual(
        [5, 4],
      ),
  ],
  smoke: [
    'blocks sight both ways, hurts nobody, and clears on a 1',
    () => {
      const game = facing('Smoke bomb', { at: 'H3', ...holding('Lasgun') });
      expect(game.play('Ann shootAt B3', [4]).at(-1)).toBe('smoke rises at B3');
      game.play('Ann end');
      expect(game.refusal('Bob shoot Ann')).toBe('Bob cannot see Ann.');
      expect(about(game.pass('Bob Bea', [2]), 'smoke')).toEqual(['Ann smoke [2] 2+: pass']);
      expect(game.pass('Ann Bob Bea', [1])).toContain('smoke clears');
    },
  ],
  flash: [
    'dazzles those who pass and blinds those who fail, out to 4 cells',
    () =>
      expect(
        about(
          facing('Photon flash', { at: 'H3' }, { Ben: { at: 'L3' }, Bud: { at: 'M3' } }).play(
            'Ann shootAt H3',
            [4, 3, 4],
          ),
          'is standing',
        ),
      ).toEqual(['Bob is standing, dazzled', 'Ben is standing, blinded']),
  ],
  needle: [
    'wounds on 2+, and has its own injury table',
    () => {
      const after = (face) => roll(shot('Needle pistol', { bob: { t: 9, w: 2 } }), [4, 2, face]).bob;
      expect([1, 2, 3, 4].map((face) => `${after(face).state} ${after(face).marks}`)).toEqual([
        'standing ',
        'down paralysed',
        'down paralysed',
        'out ',
      ]);
    },
  ],
  web: [
    'webs with no roll to wound, and stops a move',
    () => {
      const game = facing('Web pistol');
      game.play('Ann watch');
      const lines = game.play('Bob move D1', [5]);
      expect(about(lines, 'wound', 'walks', 'webbed')).toEqual([
        'Bob walks D2 for 1',
        'Bob is standing, webbed',
        'Bob got webbed from Ann',
      ]);
    },
  ],
});

prove('marks', MARKS, {
  burning: [
    "is hit by the weapon that lit it at each round's end, until it passes a test or goes Down",
    () => {
      const alight = () => {
        const game = facing('Flamer');
        game.play('Ann shootAt D3', [1, 1, 4, 1, 4]);
        return game;
      };
      expect(alight().pass('Ann Bob Bea', [3])).toContain('Bob is standing');
      expect(about(alight().pass('Ann Bob Bea', [4, 3, 2, 1]), 'wound [', 'Bob is')).toEqual([
        'Bob is done',
        'Bob is caught: On fire',
        'Bob wound [3] 3+: pass',
        'Bob is down',
        'Bob is standing',
      ]);
    },
  ],
  webbed: [
    'struggles instead of acting, is wounded by a failure, and cannot fight back',
    () => {
      const start = (faces, s = 3) =>
        facing('Knife', { s, w: 2, armour: 'Mesh', ...marked('webbed') })
          .play('Ann end', faces)
          .slice(2, -1);
      expect(start([5], 4)).toEqual(['Bob trial [5] 5+: pass', 'Bob is standing', 'Bob is done']);
      expect(about(start([5, 4], 1), 'trial', 'save', 'injury')).toEqual([
        'Bob trial [5] 6+: fail',
        'Bob save [4] 5+: fail',
        'Bob injury: woundLost',
      ]);
      expect(linesOf(fight({}, { a: 3, ...marked('webbed') }), [2, 6]).slice(-2)).toEqual([
        'Bob score: 8',
        'Bob clash: 3',
      ]);
    },
  ],
  paralysed: [
    'neither crawls nor recovers',
    () => {
      const game = facing('Knife', marked('paralysed', DOWN));
      expect(game.pass('Ann Bea')).toEqual(expect.arrayContaining(['Bob is done', 'round 2 begins']));
    },
  ],
  dazzled: [
    'has WS and BS 1 until its activation ends',
    () => {
      expect(statsWith('dazzled')).toEqual({ ...STATS, ws: 1, bs: 1 });
      expect(facing('Knife', marked('dazzled')).pass('Ann Bob')).toContain('Bob is standing');
    },
  ],
  blinded: [
    'gropes 2 cells and cannot attack, until it rolls a 5+',
    () => {
      const refusals = (face) => {
        const game = facing('Knife', { ...holding('Lasgun'), ...marked('blinded') });
        game.play('Ann end', [face]);
        return ['shoot Ann', 'charge Ann B3', 'move G3', 'move F3'].map((order) =>
          Boolean(game.refusal(`Bob ${order}`)),
        );
      };
      expect([refusals(4), refusals(5)]).toEqual([
        [true, true, true, false],
        [false, false, false, false],
      ]);
    },
  ],
  sprinting: ['is −1 to be hit', () => expect(toHit('Stub carbine', { bob: marked('sprinting') })).toBe(5)],
  'bad-batch': [
    'takes 1 off everything, down to 1',
    () => expect(statsWith('bad-batch')).toEqual({ ws: 2, bs: 2, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 6 }),
  ],
  'eagle-eye': raising('eagle-eye', 'bs'),
  speed: raising('speed', 'i'),
  steroids: raising('steroids', 's'),
  painkillers: raising('painkillers', 'w'),
  serviced: [
    'eases ammo rolls, and a 1 still fails',
    () =>
      expect(
        ['Boltgun', 'Lasgun'].map((gun) => shot(gun, { ann: marked('serviced') }).parties[0].ammo.threshold.need),
      ).toEqual([5, 2]),
  ],
  repaired: [
    'ignores a failed ammo roll on a 4+',
    () =>
      expect(linesOf(shot('Boltgun', { ann: marked('repaired') }), [6, 1, 1, 4]).at(-1)).toBe('Ann mend [4] 4+: pass'),
  ],
});

prove('psychology', PSYCHOLOGY, {
  fear: [
    'can cost a charger its activation, which the odds allow for',
    () => {
      const game = facing('Knife', knowing('Fear'));
      const hurts = (table) =>
        expected(chargeOdds(supposing(table, 0, { at: 30 }), 0, 1, null), ({ bodies }) => bodies[1].state === 'out');
      expect(hurts(game.table())).toBeCloseTo((21 / 36) * hurts(facing('Knife').table()), 12);
      expect(game.play('Ann charge Bob C3', [4, 4]).slice(0, 2)).toEqual(['Ann fear [4 4] ≤7: fail', 'Ann is done']);
    },
  ],
  terror: [
    'is tested at −1, and breaks one who is charged',
    () => {
      const game = yard({ Ann: { at: 'A3', ...knowing('Terror') }, Bea: { at: 'N5' }, Bob: { at: 'D3' } });
      expect(about(game.play('Ann charge Bob C3', [3, 4, 2, 3]), 'fear', 'broken')).toEqual([
        'Bob fear [3 4] ≤6: fail',
        'Bob is broken',
      ]);
    },
  ],
  frenzy: [
    'doubles Attacks, never parries or breaks, and charges on a failed test',
    () => {
      const bob = { a: 2, ...holding('Lasgun', 'Sword'), ...knowing('Frenzy') };
      expect([
        poolOf(bob).dice.value,
        poolOf({}, bob).parriesAgainst,
        rallyChance(facing('Knife', bob).table(), 1),
      ]).toEqual([4, 0, 1]);
      expect(about(facing('Knife', bob).play('Ann end', [4, 4, 2, 2, 2, 2, 3]), 'holds', 'charges')).toEqual([
        'Bob holds Sword',
        'Bob charges C3 B3 for 2',
        'Bob charges into Ann',
      ]);
      expect(about(facing('Knife', { ...bob, at: 'M3' }).play('Ann end', [4, 4]), 'Bob runs')[0]).toMatch(/E3 for 8/);
      expect(facing('Knife', bob).play('Ann end', [3, 4]).at(-1)).toBe('Bob trial [3 4] ≤7: pass');
    },
  ],
  stupidity: [
    'loses the activation on a failed test',
    () =>
      expect(facing('Knife', knowing('Stupidity')).play('Ann end', [4, 4]).slice(-2)).toEqual([
        'Bob is done',
        'Bea activates',
      ]),
  ],
  hatred: [
    're-rolls low dice against the hated, and steadies while one is in sight',
    () => {
      const grudge = (hates) => yard({ Ann: { at: 'A1', a: 3, hates, ...knowing('Hatred') }, Bob: { at: 'B1' } });
      expect(grudge(['the Bs']).play('Ann fight Bob', [1, 2, 3, 4, 2, 4])).toEqual(
        expect.arrayContaining(['Ann rerollDice [4 2]: 2', 'Ann score: 7']),
      );
      expect(about(grudge(['Bea']).play('Ann fight Bob', [2, 2, 3, 3]), 'reroll')).toEqual([]);
      expect([['Bob'], ['Nobody']].map((hates) => rallyChance(grudge(hates).table(), 0))).toEqual([
        expect.closeTo(33 / 36, 12),
        expect.closeTo(21 / 36, 12),
      ]);
    },
  ],
});
