// How a fighter's card reads a world: by the rules in a battle, and from the stored figures alone in a replay.
import { armAt } from '../battle/queries/guns';
import type { FighterId, Table, World } from '../battle/world';
import type { Stats } from '../content/gang';
import { STAT_NAMES } from '../content/words';
import { weaponStrength } from '../rules/attack/planStrike';
import { type Explanation, explainArmour, explainStat, explainWeapon } from './glossary';
import { platingText, poolText } from './glossary/explainFighter';
import { strengthWith } from './glossary/explainWeapon';
import { armourText, weaponText } from './glossary/labels';
import { STAT_USES } from './glossary/terms';
import { type Condition, conditionsIn, conditionsOf, shownStats, woundedStats } from './status';

export interface Reading {
  conditions(id: FighterId): Condition[];
  stats(id: FighterId): Stats;
  stat(id: FighterId, stat: keyof Stats): Explanation;
  armour(id: FighterId): Explanation | undefined;
  weapon(id: FighterId, slot: number): Explanation;
  strength(id: FighterId, slot: number): number;
}

export const ruledReading = (table: Table): Reading => ({
  conditions: (id) => conditionsOf(table, id),
  stats: (id) => shownStats(table, id),
  stat: (id, stat) => explainStat(table, id, stat),
  armour: (id) => explainArmour(table, id),
  weapon: (id, slot) => explainWeapon(table, id, slot),
  strength: (id, slot) => strengthWith(table, id, slot),
});

export const storedReading = (world: World): Reading => ({
  conditions: (id) => conditionsIn(world, id),
  stats: (id) => woundedStats(world.fighter[id].stats, world.body[id]),
  stat: (id, stat) => ({
    title: STAT_NAMES[stat],
    text:
      poolText(world.fighter[id], stat, woundedStats(world.fighter[id].stats, world.body[id])[stat]) ?? STAT_USES[stat],
  }),
  armour(id) {
    const { armour, plating } = world.fighter[id];
    if (armour) return { title: armour.name, text: plating === undefined ? armourText(armour) : platingText(plating) };
  },
  weapon(id, slot) {
    const weapon = world.fighter[id].weapons[slot];
    return { title: weapon.name, text: weaponText(weapon, world.fighter[id].plating !== undefined) };
  },
  strength: (id, slot) => weaponStrength(armAt(world, id, slot), world.fighter[id].stats.s),
});
