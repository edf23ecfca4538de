import type { GmModifier } from '../../content/gmModifier';
import type { AttackHooks } from './hooks';

/** A GM's modifiers work as a trait does, so that the odds and the log show them. */
export function hooksOfModifiers(modifiers: readonly GmModifier[]): AttackHooks {
  const on = (roll: GmModifier['on']) =>
    modifiers.filter((modifier) => modifier.on === roll).map(({ label, value }) => ({ label, value }));
  return {
    shoot: (shot) => void shot.hit.push(...on('hit')),
    strike(strike) {
      if (strike.kind !== 'mishap') strike.toWound = on('wound');
    },
    defend: (strike) => void strike.save.push(...on('save')),
    fight: (fight) => void fight.score.push(...on('score')),
    ammo: (ammo) => void ammo.modifiers.push(...on('ammo')),
    test: (test) => void test.modifiers.push(...on('test')),
  };
}
