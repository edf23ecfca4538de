import { expect } from 'vitest';
import { startBattle } from '../../../src/battle/battle';
import { flamesIn } from '../../../src/battle/queries/movement';
import { seededDice } from '../../../src/rules/dice';
import { builtInLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { CIRCUMSTANCES, CONDITIONS } from '../../../src/traits/conditions';
import { roll, shot } from '../support/attacks';
import { bred } from '../support/fighters';
import { about } from '../support/lines';
import { poolOf, prove, toHit } from '../support/proofs';
import { bodyIn, scene } from '../support/scenes';
import { setupFrom } from '../support/stage';

const under = (condition, cast, options = {}) => scene(cast, { conditions: [condition], ...options });
const marked = (mark) => ({ body: { marks: [mark] } });
const openingWith = (condition) =>
  startBattle(
    RULESET,
    setupFrom(builtInLevels()[0].value.file, { Ann: {}, Bob: {}, Bea: {} }, { conditions: [condition] }),
    seededDice('s'),
  ).battle.world;

prove('conditions', CONDITIONS, {
  'toxic-dump': [
    'wounds whoever fails a Toughness test as the round ends, through any armour, and spares vehicles',
    () => {
      const cast = {
        Ann: { at: 'A1', w: 2, armour: 'Carapace armour' },
        Bob: { at: 'P1', gear: ['Respirator'] },
        Buggy: { at: 'P5', ...bred('bike') },
      };
      const game = under('toxic-dump', cast);
      expect(about(game.pass('Ann Bob', [4, 4, 3]), 'trial')).toEqual([
        'Ann trial [4] ≤3: fail',
        'Bob trial [4] ≤3: reroll',
        'Bob trial [3] ≤3: pass',
      ]);
      expect(bodyIn(game, 'Ann').wounds).toBe(1);
    },
  ],
  night: ['is −1 to hit', () => expect(toHit('Lasgun', { conditions: ['night'] })).toBe(toHit('Lasgun') + 1)],
  'burning-wreckage': [
    'is −1 to hit, and lights fires that a fighter goes round if it can, and else must brave',
    () => {
      expect(toHit('Lasgun', { conditions: ['burning-wreckage'] })).toBe(toHit('Lasgun') + 1);
      expect(flamesIn(openingWith('burning-wreckage').terrain).length).toBeGreaterThan(5);
      const lane = (plan) => scene({ Ann: { at: 'A1' }, Bob: { at: 'H1' } }, { plan });
      expect(lane('.F....../........').play('Ann move C1')[0]).toBe('Ann walks B2 C1 for 3');
      expect(lane('.F......').play('Ann move C1', [3])).toEqual([
        'Ann walks B1 for 2',
        'Ann trial [3] ≤3: pass',
        'Ann walks C1 for 1',
      ]);
      const game = lane('.F......');
      expect(game.play('Ann move C1', [4, 1]).slice(2, 5)).toEqual([
        'Ann is caught: The flames',
        'Ann wound [1] 3+: fail',
        'Ann is standing, burning',
      ]);
      expect(game.pass('Ann Bob', [4, 1])).toContain('Ann is caught: The flames');
    },
  ],
  'collapsing-dome': [
    'hits everyone at Strength 4 on a 6',
    () => {
      const dome = () => under('collapsing-dome', { Ann: { at: 'A1' }, Bob: { at: 'P1', t: 4 } });
      expect(about(dome().pass('Ann Bob', [5]), 'wound')).toEqual([]);
      expect(about(dome().pass('Ann Bob', [6, 2, 3]), 'wound')).toEqual([
        'Ann wound [2] 3+: fail',
        'Bob wound [3] 4+: fail',
      ]);
    },
  ],
  'base-defence': [
    'covers the defenders until an attacker enters the base or breaks its wall, and steadies their bottle',
    () => {
      const fort = (ann = {}) =>
        under(
          'base-defence',
          { Ann: { at: 'A1', weapons: ['Lasgun'], ...ann }, Bob: { at: 'H1' }, Bea: { at: 'H2' }, Ben: {}, Bo: {} },
          { plan: '......../....#...', base: ['E1', 'F1'], houseRules: { standAndFight: false } },
        );
      expect(fort().play('Ann shoot Bob', [4, 4, 5])).toContain('Bob save [5] 5+: pass');
      const game = fort();
      expect(game.play('Ann move E1')).toContain('Ann breaches');
      expect(bodyIn(game, 'Bob').marks).toEqual([]);
      expect(fort({ weapons: ['Meltagun'] }).play('Ann deed smash E2', [5])).toContain('Ann breaches');
      expect(about(fort().pass('Ann Bob Bea'), 'bottle')).toEqual([]);
    },
  ],
  'base-attack': [
    'hides the attackers',
    () => expect(openingWith('base-attack')).toMatchObject({ hidden: [0], alarm: false }),
  ],
});

prove('circumstances', CIRCUMSTANCES, {
  encumbered: [
    'is −1 in a fight',
    () => expect(poolOf(marked('encumbered')).bonus.value).toBe(poolOf().bonus.value - 1),
  ],
  entrenched: [
    'is heavy cover in the open',
    () => expect(shot('Lasgun', { bob: marked('entrenched') }).volley.strike.save.need).toBe(5),
  ],
  prisoner: [
    'goes Down on a 6',
    () => expect(roll(shot('Lasgun', { bob: { traits: ['prisoner'] } }), [4, 4, 6]).bob.state).toBe('down'),
  ],
  'off-guard': [
    'loses its activations',
    () =>
      expect(
        scene({ Ann: { at: 'A1' }, Bob: { at: 'P1', ...marked('off-guard') } })
          .pass('Ann')
          .at(-1),
      ).toBe('Ann activates'),
  ],
  staring: [
    'cannot charge',
    () =>
      expect(
        scene({ Ann: { at: 'A1' }, Bob: { at: 'C1' } }, { scenario: 'shoot-out' }).refusal('Ann charge Bob B1'),
      ).toContain('stand-off'),
  ],
  hasty: ['is −1 to hit', () => expect(toHit('Lasgun', { ann: marked('hasty') })).toBe(toHit('Lasgun') + 1)],
});
