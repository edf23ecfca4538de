// How a fighter's card reads a world: by the rules in a battle, and from the stored figures alone in a replay.
import type { FighterId, Table, World } from '../battle/world';
import type { Stats } from '../content/gang';
import { STAT_NAMES } from '../content/words';
import { type Explanation, explainArmour, explainStat, explainWeapon } from './glossary';
import { armourText, weaponText } from './glossary/labels';
import { STAT_USES } from './glossary/terms';
import { type Condition, conditionsIn, conditionsOf, shownStats, woundedStats } from './status';

export interface Reading {
  conditions(id: FighterId): Condition[];
  stats(id: FighterId): Stats;
  stat(id: FighterId, stat: keyof Stats): Explanation;
  armour(id: FighterId): Explanation | undefined;
  weapon(id: FighterId, slot: number): Explanation;
}

export const ruledReading = (table: Table): Reading => ({
  conditions: (id) => conditionsOf(table, id),
  stats: (id) => shownStats(table, id),
  stat: (id, stat) => explainStat(table, id, stat),
  armour: (id) => explainArmour(table, id),
  weapon: (id, slot) => explainWeapon(table, id, slot),
});

export const storedReading = (world: World): Reading => ({
  conditions: (id) => conditionsIn(world, id),
  stats: (id) => woundedStats(world.fighter[id].stats, world.body[id]),
  stat: (_, stat) => ({ title: STAT_NAMES[stat], text: STAT_USES[stat] }),
  armour(id) {
    const { armour } = world.fighter[id];
    return armour ? { title: armour.name, text: armourText(armour) } : undefined;
  },
  weapon(id, slot) {
    const weapon = world.fighter[id].weapons[slot];
    return { title: weapon.name, text: weaponText(weapon) };
  },
});
