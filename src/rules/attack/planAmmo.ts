import { armOf } from '../../content/arms';
import { ALWAYS_RUNS_OUT } from '../../content/items';
import { type Threshold, totalOf } from '../roll';
import { ATTACKER, type Role } from '../sequence/sequence';
import type { Attack, Party } from '../steps/attack';
import type { Steps } from '../steps/coreSteps';
import type { AmmoDraft } from './drafts';
import { type AttackContext, type Combatant, hooksOf, stepsFor } from './hooks';
import { draftStrike, planStrike } from './planStrike';
import { draftShot } from './planVolley';

export const bystander = ({ body }: Combatant): Party => ({ body, ammo: undefined });

/** A fighter whose weapon in `slot` takes its ammo rolls. */
export function partyOf(context: AttackContext, steps: Steps, fighter: Combatant, by: Role, slot?: number): Party {
  const weapon = slot === undefined ? undefined : armOf(fighter.kit, slot);
  if (slot === undefined || !weapon?.ammo || weapon.uses) return bystander(fighter);
  const start = { label: weapon.name, value: weapon.ammo };
  const draft: AmmoDraft = { weapon, basis: start, modifiers: [], mends: [], spares: [], explodes: false };
  for (const hooks of hooksOf(context, fighter, [slot], 'ammo')) hooks.ammo?.(draft);
  const { basis, mends, spares, explodes } = draft;
  if (!basis) return bystander(fighter);
  const hopeless = basis.value >= ALWAYS_RUNS_OUT;
  const modifiers = hopeless ? [] : draft.modifiers;
  const threshold: Threshold = { need: Math.max(2, basis.value - totalOf(modifiers)), basis, modifiers };
  const spare = { ...threshold, basis: { ...basis, label: spares[0] } };
  const blast = explodes && { ...draftStrike(context, 'mishap', fighter, slot), cause: `${weapon.name} exploding` };
  return {
    body: fighter.body,
    ammo: {
      steps: steps.ammo,
      by,
      slot: weapon.supply,
      cause: weapon.name,
      threshold,
      mends,
      ...(draft.rolls && { rolls: draft.rolls }),
      spares:
        spares.length && !hopeless ? { key: spareKey(weapon.host), count: spares.length, threshold: spare } : undefined,
      explosion: blast ? planStrike(context, steps, blast, fighter, by) : undefined,
    },
  };
}

/** How a weapon's used spares are noted in a body. */
export const spareKey = (host: number) => `spare ${host}`;

/** Only the ammo rolls, for shots that were rolled apart from them. Start it with the number owed. */
export function planAmmo(context: AttackContext, shooter: Combatant, slot: number): Attack {
  const steps = stepsFor(context, [shooter]);
  const hazard = context.rules && draftShot(context, shooter, slot).hazard?.(slot);
  const parties = [partyOf(context, steps, shooter, ATTACKER, slot), bystander(shooter)] as const;
  return { steps: steps.attack, parties, ...(hazard && { hazard }) };
}
