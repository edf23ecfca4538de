// The attacks open to the active fighter from where it stands, scored by their odds alone.
import { whyNotCharge } from '../battle/commands/fighting';
import { type Order, refusalOf } from '../battle/commands/handlers';
import { whyNotAim, whyNotFire } from '../battle/commands/shooting';
import { enemiesOf, engagedWith, isStanding } from '../battle/queries/fighters';
import { chargesAmong } from '../battle/queries/movement';
import { gunsOf, shotSituation } from '../battle/queries/shots';
import type { FighterId, Table } from '../battle/world';
import type { Route } from '../board/paths';
import { appraiseCharge, bestGrip, shotGain } from './appraisal';
import type { Scored } from './best';
import { worthOf } from './worth';

export interface Option extends Scored {
  order: Order;
}

export const usableGuns = (table: Table, id: FighterId) =>
  gunsOf(table.world, id).filter((gun) => !whyNotFire(table, id, gun));

export function shotOptions(table: Table, fighter: FighterId): Option[] {
  const { world } = table;
  const guns = usableGuns(table, fighter);
  return (guns.length ? enemiesOf(world, fighter) : [])
    .filter((target) => !whyNotAim(world, fighter, target))
    .flatMap((target) =>
      guns.map((gun) => ({
        order: { type: 'shoot', fighter, target, ...gun } as const,
        score: shotGain(table, fighter, target, shotSituation(world, fighter, target, gun)),
      })),
    )
    .filter(({ score }) => score > 0);
}

export function finishOptions(table: Table, fighter: FighterId): Option[] {
  const { world } = table;
  return enemiesOf(world, fighter)
    .filter((target) => !isStanding(world, target))
    .map((target) => ({
      order: { type: 'finishOff', fighter, target } as const,
      score: worthOf(world.fighter[target], world.body[target]),
    }))
    .filter(({ order }) => !refusalOf(table, order));
}

export function fightOptions(table: Table, fighter: FighterId): Option[] {
  return engagedWith(table.world, fighter).map((target) => {
    const { held, score } = bestGrip(table, fighter, target, false);
    return { order: { type: 'fight', fighter, target, held }, score };
  });
}

export function chargeOptions(
  table: Table,
  fighter: FighterId,
  routes: readonly Route[],
  targets = enemiesOf(table.world, fighter),
) {
  return targets
    .filter((target) => !whyNotCharge(table.world, fighter, target))
    .flatMap((target) =>
      chargesAmong(table.world, target, routes).map((route) => {
        const { held, score } = appraiseCharge(table, fighter, target, route);
        return { order: { type: 'charge', fighter, target, to: route.cell, held } as const, score, route };
      }),
    );
}
