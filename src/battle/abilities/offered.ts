import { armsOf } from '../../content/arms';
import type { CommandOf } from '../commands/command';
import type { FighterId, Table } from '../world';
import type { Ability } from './ability';

export const abilityOf = ({ ruleset }: Table, id: string) => ruleset.traits[id].ability as Ability;

/** The ids of the traits that give the fighter an ability: its own, its marks', its kit's and the books'. */
export function abilitiesOf({ world, ruleset }: Table, id: FighterId): string[] {
  const { rules } = world.terms;
  if (!rules) return [];
  const kit = world.fighter[id];
  const { marks, spent } = world.body[id];
  const carried = [...armsOf(kit), ...(kit.armour ? [kit.armour] : [])].flatMap(({ traits }) => traits);
  return [...new Set([...kit.traits, ...carried, ...marks, ...rules])].filter(
    (trait) => ruleset.traits[trait].ability && !spent.includes(trait),
  );
}

/** Every use of every ability, whether or not it would be refused. */
export const abilityOrdersOf = (table: Table, fighter: FighterId): CommandOf<'ability'>[] =>
  abilitiesOf(table, fighter).flatMap((ability) =>
    abilityOf(table, ability)
      .aims(table, fighter)
      .map((aim) => ({ type: 'ability', fighter, ability, ...aim })),
  );
