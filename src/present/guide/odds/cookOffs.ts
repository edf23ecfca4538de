// In a burst at several fighters, a grenade that one of them carries may go off among the others.
import { type Burst, catchOf, victimsOf } from '../../../battle/queries/bursts';
import { supposing } from '../../../battle/queries/supposing';
import type { FighterId, Table, World } from '../../../battle/world';
import { groupedBy } from '../../../content/groupedBy';
import { attackOdds, type Ending, scaled } from '../../../rules/attack/attackOdds';
import { sum } from '../../../rules/dice';
import { TARGET, withRole } from '../../../rules/sequence/sequence';
import type { Struck } from './struck';

interface CookOff {
  burst: Burst;
  chance: number;
}

export const cookOffsAmong = ({ position }: World, struck: readonly Struck[]): CookOff[] =>
  struck.flatMap(({ victim, attack, chance }) => {
    const slot = attack.volley?.cookOff?.slot;
    const fails = slot !== undefined && attackOdds(attack).tallies.get(`${TARGET} cookOff fail`);
    return fails ? { burst: { fighter: victim, slot, at: position[victim] }, chance: chance * fails } : [];
  });

const merged = (endings: readonly Ending[]): Ending[] =>
  Array.from(groupedBy(endings, ({ end }) => JSON.stringify([end.bodies[TARGET], end.footing])).values(), (alike) => ({
    end: alike[0].end,
    chance: sum(alike.map(({ chance }) => chance)),
  }));

/** They go off once all the shots are done. The victim's own grenade is in its endings already. */
export const afterCookOffs = (table: Table, id: FighterId, shot: readonly Ending[], cookOffs: readonly CookOff[]) =>
  cookOffs
    .filter(({ burst }) => burst.fighter !== id && victimsOf(table.world, burst).includes(id))
    .reduce(
      (endings, { burst, chance }) =>
        merged(endings).flatMap((ending) => {
          const { bodies } = ending.end;
          if (bodies[TARGET].state === 'out') return ending;
          const { attack } = catchOf(supposing(table, id, { body: bodies[TARGET] }), burst, id, { accident: true });
          const caught = scaled(attackOdds(attack).endings, ending.chance * chance).map(({ end, chance }) => ({
            end: { ...ending.end, bodies: withRole(bodies, TARGET, end.bodies[TARGET]) },
            chance,
          }));
          return [...scaled([ending], 1 - chance), ...caught];
        }),
      shot,
    );
