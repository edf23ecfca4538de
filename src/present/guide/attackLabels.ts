import { combatantOf } from '../../battle/queries/fighters';
import type { MeleeStyle } from '../../battle/queries/fights';
import { armAt } from '../../battle/queries/guns';
import type { FighterId, Gun, Table, World } from '../../battle/world';
import { armsOf } from '../../content/arms';
import { meleeSlots } from '../../rules/attack/draftFight';
import { fireModesOf, partnerOf } from '../../rules/attack/fireModes';
import { qualityOf } from '../qualities';
import { weaponName } from '../weaponName';
import { modeName } from '../wording';

export function gunLabel(world: World, id: FighterId, { slot, mode }: Gun) {
  const arm = armAt(world, id, slot);
  const partner = mode === 'paired' ? partnerOf(combatantOf(world, id), slot) : undefined;
  const name = partner === undefined ? arm.name : `${arm.name} + ${weaponName(world, id, partner)}`;
  const modes = fireModesOf(arm).filter((each) => each !== 'paired');
  const label = modes.length > 1 && partner === undefined ? `${name}, ${modeName(arm, mode).toLowerCase()}` : name;
  // Labels tell proposals apart, so a second weapon of one name is numbered.
  const twins = armsOf(world.fighter[id])
    .slice(0, slot)
    .filter((other) => other.name === arm.name).length;
  return twins ? `${label} ${twins + 1}` : label;
}

export const weaponsLabel = (world: World, id: FighterId, slots: readonly number[]) =>
  slots.map((slot) => weaponName(world, id, slot)).join(' + ') || 'bare hands';

export function styleLabel({ world, ruleset }: Table, id: FighterId, { held, tactic }: MeleeStyle) {
  if (tactic && ruleset.traits[tactic].weaponless) return qualityOf(tactic).name;
  const slots = meleeSlots({ ...combatantOf(world, id), held });
  const weapons = weaponsLabel(world, id, slots);
  return tactic ? `${qualityOf(tactic).name}, ${weapons}` : weapons;
}
