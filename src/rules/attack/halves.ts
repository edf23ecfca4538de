// What a shot does to its target never depends on what it does to the shooter. Folded apart, the two halves have far
// fewer states between them than the whole, and each is shared by more attacks.
import type { Body } from '../body';
import { ATTACKER, TARGET } from '../sequence/sequence';
import type { Attack, Party } from '../steps/attack';
import type { Strike } from '../steps/strike';

const ANYBODY: Body = { state: 'standing', wounds: 1, fleshWounds: 0, marks: [], spent: [] };
const NOBODY: Party = { body: ANYBODY, ammo: undefined };

/** The shooter's half scores no hits, so this is never run. */
const NO_STRIKE = {} as Strike;

/** A second pistol fires only if the first has not felled its user, so such an attack stays whole. */
export function targetsHalf(attack: Attack): Attack {
  const { volley, parties } = attack;
  if (!volley || volley.encore) return attack;
  return { ...attack, parties: [NOBODY, parties[TARGET]], volley: { ...volley, forfeits: undefined, owesAmmo: false } };
}

export function shootersHalf(attack: Attack): Attack {
  const { steps, volley, parties, hazard } = attack;
  if (!volley || volley.encore) return attack;

  return {
    steps,
    parties: [parties[ATTACKER], NOBODY],
    ...(hazard && { hazard }),
    volley: {
      ...volley,
      hitsPerShot: 0,
      hitsPerSix: 0,
      strike: NO_STRIKE,
      critical: undefined,
      affliction: undefined,
      cookOff: undefined,
      ...(volley.suppression && { suppression: undefined, aim: volley.aim && { ...volley.aim, margin: 0 } }),
    },
  };
}

/** A fight has far fewer states without its ammo rolls, which hurt nobody. */
export const withoutAmmo = ({ gambit, parties: [attacker, target], ...attack }: Attack): Attack => ({
  ...attack,
  parties: [
    { ...attacker, ammo: undefined },
    { ...target, ammo: undefined },
  ],
  ...(gambit && { gambit: { ...gambit, pass: withoutAmmo(gambit.pass), fail: withoutAmmo(gambit.fail) } }),
});
