// A fight's ammo rolls come after its hits and hurt nobody, and it has far fewer states to fold without them.
import type { Ruleset } from '../../battle/hooks';
import type { Attack, AttackState } from '../../rules/steps/attack';
import { remember } from '../remember';

type Step = Attack['steps'][number];

const owingNoAmmo = (step: Step): Step => ({
  id: `${step.id}WithoutAmmo`,
  move(attack, state) {
    const move = step.move(attack, state);
    // An explosion would hurt, so a weapon that may explode keeps its rolls.
    if (!move || !('inner' in move) || attack.parties.some(({ ammo }) => ammo?.explosion)) return move;
    return { ...move, resume: (end): AttackState => ({ ...move.resume(end), ammoRolls: state.ammoRolls }) };
  },
});

const known = new WeakMap<Ruleset, Ruleset>();

/** Overwatch still rolls, since an empty pistol changes the fight that follows. */
export const forQuickFights = (ruleset: Ruleset) =>
  remember(known, ruleset, () => {
    const attack = ruleset.steps.attack.map((step) => (step.id === 'contest' ? owingNoAmmo(step) : step));
    return { ...ruleset, steps: { ...ruleset.steps, attack } };
  });
