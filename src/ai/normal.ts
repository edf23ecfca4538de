// Scores every way to spend the activation as the exact gain of its attack, plus the worth of the cell where it ends,
// less the harm on the way. It sends the first command of the best, and thinks again when that has been carried out.
import type { Order } from '../battle/commands/handlers';
import { combatantOf, contextOf, isEngaged, isStanding } from '../battle/queries/fighters';
import { allowanceOf, jumpsOf, movesAmong, routesOf } from '../battle/queries/movement';
import { isStationary } from '../battle/queries/shots';
import type { Activation, FighterId, Table } from '../battle/world';
import { storeyOf } from '../board/terrain';
import { attackOdds } from '../rules/attack/attackOdds';
import { planFall } from '../rules/attack/planFall';
import { shotGain } from './appraisal';
import { best } from './best';
import { concession } from './concede';
import { chargeOptions, fightOptions, finishOptions, type Option, shotOptions, usableGuns } from './options';
import { type Survey, surveyFor } from './survey';
import { WEIGHTS } from './weights';
import { gainOf } from './worth';

export function normal(table: Table, activation: Activation): Order {
  const { world } = table;
  const { fighter, spent, attacked, disengaged } = activation;
  const end: Order = { type: 'end', fighter };
  const canAttack = isStanding(world, fighter) && !attacked && !disengaged;
  const surrender = canAttack && !spent && concession(world, fighter);
  if (surrender) return surrender;
  if (canAttack && isEngaged(world, fighter)) return fightOrFlee(table, fighter);
  const attacks = canAttack ? [...shotOptions(table, fighter), ...finishOptions(table, fighter)] : [];
  if (spent) return best(attacks)?.order ?? end;

  const survey = surveyFor(table, fighter);
  const { walk, most } = allowanceOf(world, activation);
  const routes = routesOf(world, fighter, most);
  const stay = disengaged ? Number.NEGATIVE_INFINITY : survey.position(world.position[fighter]);
  const options: (Option | undefined)[] = [{ order: end, score: stay }];
  let afterShot = stay;
  for (const route of movesAmong(world, fighter, routes)) {
    const standing = survey.position(route.cell) - survey.toll(route) - WEIGHTS.effort * route.cost;
    const walks = route.cost <= walk;
    if (walks) afterShot = Math.max(afterShot, standing);
    const score = standing + (walks && canAttack ? survey.attackFrom(route.cell) : 0);
    options.push({ order: { type: 'move', fighter, to: route.cell }, score });
  }
  for (const { order, score } of attacks) {
    const rooted = order.type === 'shoot' && isStationary(table, fighter, order.slot);
    options.push({ order, score: score + (rooted ? stay : afterShot) });
  }
  options.push(...jumpOptions(table, activation, survey, canAttack));
  if (canAttack) {
    options.push(watchOption(table, fighter, survey, stay));
    for (const { order, score, route } of chargeOptions(table, fighter, routes, survey.prey)) {
      const sheltered = (1 - WEIGHTS.meleeExposure) * survey.danger(route.cell);
      options.push({ order, score: score + survey.position(route.cell) + sheltered - survey.toll(route, true) });
    }
  }
  return best(options)?.order ?? end;
}

function fightOrFlee(table: Table, fighter: FighterId): Order {
  const fight = best(fightOptions(table, fighter));
  return fight && fight.score > WEIGHTS.losingFight ? fight.order : { type: 'disengage', fighter };
}

function watchOption(table: Table, fighter: FighterId, survey: Survey, stay: number): Option | undefined {
  const cell = table.world.position[fighter];
  const arrivals = survey.arrivals(cell);
  const share = WEIGHTS.watch * survey.traffic(cell);
  return best(
    usableGuns(table, fighter).flatMap((gun) =>
      arrivals.map(({ id, line: { range, cover } }): Option => {
        const gain = shotGain(table, fighter, id, {
          ...gun,
          range,
          cover,
          reaction: 'watch',
          moved: false,
          hiding: false,
          drop: undefined,
        });
        return { order: { type: 'watch', fighter, ...gun }, score: stay + share * gain };
      }),
    ),
  );
}

function jumpOptions(table: Table, activation: Activation, survey: Survey, canAttack: boolean): Option[] {
  const { world } = table;
  const { fighter } = activation;
  if (!storeyOf(world.terrain, world.position[fighter])) return [];
  const { walk, most } = allowanceOf(world, activation);
  const harmByHeight: number[] = [];
  return jumpsOf(world, fighter, most).map(({ landing, storeys, runUp, cost }) => {
    harmByHeight[storeys] ??= gainOf(
      world,
      [fighter, fighter],
      attackOdds(planFall(contextOf(table), combatantOf(world, fighter), storeys)).endings,
    );
    const attack = canAttack && cost <= walk ? survey.attackFrom(landing) : 0;
    return {
      order: { type: 'jump', fighter, to: landing },
      score: survey.position(landing) + attack - harmByHeight[storeys] - survey.toll(runUp),
    };
  });
}
