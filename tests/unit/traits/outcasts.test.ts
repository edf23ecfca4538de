import { expect, test } from 'vitest';
import { faultsOf } from '../../../src/gang/legality';
import { fighterOfProfile, profileOf } from '../../../src/gang/profiles';
import { planTest } from '../../../src/rules/attack/planTest';
import { isCertain } from '../../../src/rules/roll';
import { MARKET } from '../../../src/ruleset/profiles';
import { OUTCASTS } from '../../../src/traits/outcasts';
import { shot } from '../support/attacks';
import { bred, combatantFrom, contextFrom } from '../support/fighters';
import { about } from '../support/lines';
import { blowOf, prove, yard } from '../support/proofs';

const PSYKER = bred('rogue-psyker');
const hired = (profile) => fighterOfProfile(profileOf(MARKET, { profile }));

prove('outcasts', OUTCASTS, {
  'warp-ward': [
    'saves against shots, and not against blows',
    () => {
      const needsOf = ({ wards }) => wards.map(({ need }) => need);
      expect([shot('Lasgun', { bob: PSYKER }).volley.strike, blowOf({}, PSYKER)].map(needsOf)).toEqual([[5], []]);
    },
  ],
  unbound: [
    'hurts the psyker on a 1, and leaves it its activation',
    () => {
      const after = (faces) => {
        const game = yard({ Bob: { at: 'F3' }, Ann: { at: 'A3', ...PSYKER } });
        game.pass('Bob', faces);
        return [game.battle.world.body[0].wounds, game.refusal('Ann shoot Bob')];
      };
      expect([after([2]), after([1, 3])]).toEqual([
        [PSYKER.w, undefined],
        [PSYKER.w - 1, undefined],
      ]);
    },
  ],
  psychic: [
    'wounds against Leadership, through any armour',
    () => {
      const game = yard({ Ann: { at: 'A3', ...PSYKER }, Bob: { at: 'F3', t: 9, ld: 6, w: 2, armour: 'Ceramite' } });
      expect(about(game.play('Ann shoot Bob 1', [2, 4]), 'wound', 'save')).toEqual([
        'Ann wound [4] 4+: pass',
        'Bob save 7+: fail',
        'Bob injury: woundLost',
      ]);
    },
  ],
  servitor: [
    'plods, and passes every Leadership test',
    () => {
      const game = yard({ Ann: { at: 'A1', ...bred('servitor') } });
      expect(['F1', 'G1'].map((cell) => Boolean(game.refusal(`Ann move ${cell}`)))).toEqual([false, true]);
      expect(isCertain(planTest(contextFrom(), combatantFrom(bred('servitor')), 'ld', 'fear'))).toBe(true);
    },
  ],
});

test('a servitor takes one mounted gun, and a ratskin scout carries kit as a ganger does', () => {
  const gun = { name: 'Heavy stubber', with: ['vehicle-weapon-mount'] };
  const faultsWith = (profile, ...weapons) => {
    const file = hired(profile);
    const fighters = [{ ...file, weapons: [...file.weapons, ...weapons] }];
    return faultsOf(MARKET, { fighters }).map(({ rule }) => rule);
  };
  expect(faultsWith('servitor', gun)).toEqual([]);
  expect(faultsWith('servitor', gun, gun)).toEqual(['weapons']);
  expect(faultsWith('ratskin-scout', 'Shotgun', 'Axe')).toEqual([]);
});
