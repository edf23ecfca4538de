// The attacks open to the active fighter from where it stands, scored by their odds alone.

import type { CommandOf } from '../../battle/commands/command';
import { whyNotCharge } from '../../battle/commands/fighting';
import { type Order, refusalOf } from '../../battle/commands/handlers';
import { whyNotAim, whyNotFire } from '../../battle/commands/shooting';
import { whyNotPatient } from '../../battle/commands/treating';
import { enemiesOf, engagedWith, fightersWhere, isStanding } from '../../battle/queries/fighters';
import { gunsOf, isInReach } from '../../battle/queries/guns';
import { chargesAmong } from '../../battle/queries/movement';
import { treatmentOf } from '../../battle/queries/recoveries';
import { BURST_SPREAD, mostTargets, sharedShots, shotSituation } from '../../battle/queries/shots';
import type { FighterId, Table } from '../../battle/world';
import type { Route } from '../../board/paths';
import { type Cell, distance } from '../../board/terrain';
import type { Body } from '../../rules/body';
import { sum } from '../../rules/dice';
import { throwsOf } from '../../rules/throws';
import type { Scored } from '../best';
import { appraiseCharge, bestStyle, shotGain } from '../scoring/appraisal';
import { worthOf } from '../scoring/worth';
import { openingLoss } from './reach';

export interface Option extends Scored {
  order: Order;
  /** Where it leaves the fighter, if no attack is meant to follow. */
  restsAt?: Cell;
}

export const usableGuns = (table: Table, id: FighterId) =>
  gunsOf(table.world, id).filter((gun) => !whyNotFire(table, id, gun));

/** A burst spread over the target and one, two or more of its neighbours. */
function sharedOptions(table: Table, order: CommandOf<'shoot'>): Option[] {
  const { fighter, target } = order;
  const shots = mostTargets(table.world, fighter, order);
  if (shots < 2) return [];
  const { terrain, position } = table.world;
  const near = enemiesOf(table.world, fighter)
    .filter((other) => other !== target && distance(terrain, position[target], position[other]) <= BURST_SPREAD)
    .filter((other) => !refusalOf(table, { ...order, others: [other] }));
  return near.slice(0, shots - 1).map((_, last) => {
    const others = near.slice(0, last + 1);
    const parts = sharedShots(table, fighter, [target, ...others], order, shots);
    // Shares leave the ammo rolls out, which cost the same as they do in an undivided burst.
    const whole = shotSituation(table, fighter, target, order);
    const ammo = shotGain(table, fighter, target, { ...whole, share: shots }) - shotGain(table, fighter, target, whole);
    return {
      order: { ...order, others },
      score: sum(parts.map((part) => shotGain(table, fighter, part.target, part.situation))) - Math.max(0, ammo),
    };
  });
}

export function shotOptions(table: Table, fighter: FighterId): Option[] {
  const { world } = table;
  const guns = usableGuns(table, fighter);
  return (guns.length ? enemiesOf(world, fighter) : [])
    .filter((target) => !whyNotAim(table, fighter, target))
    .flatMap((target) =>
      guns
        .filter(({ slot }) => isInReach(table, fighter, slot, world.position[target]))
        .flatMap((gun): Option[] => {
          const order = { type: 'shoot', fighter, target, slot: gun.slot, mode: gun.mode } as const;
          return [
            { order, score: shotGain(table, fighter, target, shotSituation(table, fighter, target, gun)) },
            ...sharedOptions(table, order),
          ];
        }),
    )
    .filter(({ score }) => score > 0);
}

/** For one who is in a melee. */
export const crossfireOptions = (table: Table, fighter: FighterId): Option[] =>
  (table.world.terms.rules ? shotOptions(table, fighter) : []).flatMap(({ order, score }) =>
    order.type === 'shoot' && !refusalOf(table, order)
      ? { order, score: score - openingLoss(table, fighter, order.slot) }
      : [],
  );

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

/** Each Down friend that a medic could help, wherever it lies, with what that is worth. */
export function patientsOf(table: Table, fighter: FighterId) {
  const { world } = table;
  return fightersWhere(world, (id) => world.body[id].state === 'down' && !whyNotPatient(table, fighter, id)).map(
    (target) => {
      const worth = (body: Body) => worthOf(world.fighter[target], body);
      const treated = sum(
        throwsOf(1, 6).map(({ faces, chance }) => chance * worth(treatmentOf(world, target, faces[0]).body)),
      );
      return { target, score: treated - worth(world.body[target]) };
    },
  );
}

export const treatOptions = (table: Table, fighter: FighterId): Option[] =>
  patientsOf(table, fighter)
    .map(({ target, score }) => ({ order: { type: 'treat', fighter, target } as const, score }))
    .filter(({ order, score }) => score > 0 && !refusalOf(table, order));

export function fightOptions(table: Table, fighter: FighterId): Option[] {
  return engagedWith(table.world, fighter).map((target) => {
    const { score, ...style } = bestStyle(table, fighter, target, false);
    return { order: { type: 'fight', fighter, target, ...style }, score };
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
        const { held, tactic, score } = appraiseCharge(table, fighter, target, route);
        return { order: { type: 'charge', fighter, target, to: route.cell, held, tactic } as const, score, route };
      }),
    );
}
