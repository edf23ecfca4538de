// Scores every way to spend the activation as the exact gain of its attack, plus the worth of the cell where it ends,
// less the harm on the way. It sends the first command of the best, and thinks again when that has been carried out.

import { type Order, refusalOf } from '../battle/commands/handlers';
import { isEngaged, isStanding } from '../battle/queries/fighters';
import { stanceOf } from '../battle/queries/guns';
import { allowanceOf, movesAmong, routesOf } from '../battle/queries/movement';
import type { Activation, Table } from '../battle/world';
import { best } from './best';
import { isPrecious } from './ground/errands';
import { noiseOf } from './ground/secrecy';
import { surveyFor } from './ground/survey';
import type { Judgement } from './judgement';
import { abilityOptions } from './options/abilities';
import { burstOptions } from './options/bursts';
import { concession } from './options/concede';
import { deedOptions } from './options/deeds';
import { jumpOptions, smokeOptions, watchOption } from './options/detours';
import {
  chargeOptions,
  crossfireOptions,
  fightOptions,
  finishOptions,
  type Option,
  shotOptions,
  treatOptions,
} from './options/options';
import { reachGainsFor, reachOptions } from './options/reach';
import { armingFor } from './options/readiness';
import { sprayOptions } from './options/sprays';
import { isRacing, staysAboard } from './riding';

const prioritised = ({ order, score }: Option, { priorityOf, weights }: Judgement) =>
  'target' in order && score > 0
    ? score * priorityOf(order.target) * (order.type === 'shoot' ? weights.shooting : 1)
    : score;

export function plannedOrder(table: Table, activation: Activation, judgement: Judgement) {
  const { order, restsAt } = best(optionsFor(table, activation, judgement)) as Option;
  return (restsAt !== undefined && armingFor(table, activation.fighter, restsAt)) || order;
}

/** Never empty. Each score allows for the best way to go on. */
export function optionsFor(table: Table, activation: Activation, judgement: Judgement): Option[] {
  const { weights } = judgement;
  const weighed = (option: Option) => ({
    ...option,
    score: prioritised(option, judgement) - noiseOf(table, option.order),
  });
  const { world } = table;
  const { fighter, spent, attacked, disengaged } = activation;
  const end: Order = { type: 'end', fighter };
  const canAttack = isStanding(world, fighter) && !attacked && !disengaged;
  const surrender = canAttack && !spent && concession(world, fighter, weights.hopeless);
  if (surrender) return [{ order: surrender, score: 0 }];
  const abilities = abilityOptions(table, fighter).map((option) => ({ ...option, ...weighed(option) }));
  const free = abilities.filter(({ takes, score }) => takes === 'nothing' && score > 0);
  if (free.length) return free;
  if (canAttack && isEngaged(world, fighter)) {
    const flight: Option = {
      order: world.carrier[fighter] === null ? { type: 'disengage', fighter } : end,
      score: isPrecious(world, fighter) ? 0 : weights.losingFight,
    };
    const blows = [...fightOptions(table, fighter), ...crossfireOptions(table, fighter)].map(weighed);
    return [...(refusalOf(table, flight.order) ? [] : [flight]), ...blows, ...abilities];
  }
  const attacks = canAttack
    ? [shotOptions, reachOptions, sprayOptions, burstOptions, finishOptions, treatOptions, deedOptions]
        .flatMap((options) => options(table, fighter))
        .map(weighed)
    : [];
  const here = world.position[fighter];
  // A racer drives on from a checkpoint with what movement it has left.
  if ((spent && !isRacing(world, fighter)) || staysAboard(world, fighter))
    return [...attacks, ...abilities, { order: end, score: 0, restsAt: here }];

  const survey = surveyFor(table, fighter, attacked, judgement);
  const { walk, keeps, most } = allowanceOf(world, activation);
  const routes = routesOf(world, fighter, most);
  const stay = disengaged ? Number.NEGATIVE_INFINITY : survey.position(here);
  const options: (Option | undefined)[] = [{ order: end, score: stay, restsAt: here }];
  const reachAt = canAttack ? reachGainsFor(table, fighter, survey) : undefined;
  let afterShot = stay;
  for (const route of movesAmong(world, fighter, routes)) {
    const standing = survey.position(route.cell) - survey.toll(route) - weights.effort * route.cost;
    const walks = route.cost <= walk;
    if (walks) afterShot = Math.max(afterShot, standing);
    const shot =
      route.cost <= keeps && canAttack && !activation.stride.unable ? survey.attackFrom(route.cell, !walks) : 0;
    const attack = reachAt && walks ? Math.max(shot, reachAt(route.cell)) : shot;
    const order = { type: 'move', fighter, to: route.cell } as const;
    options.push({ order, score: standing + attack, restsAt: attack ? undefined : route.cell });
  }
  for (const { order, score } of attacks) {
    const rooted = (order.type === 'shoot' || order.type === 'shootAt') && stanceOf(table, fighter, order.slot).roots;
    if (order.type === 'fight')
      options.push({ order, score: score + stay + survey.acrossGap(order.target, here, score) });
    else options.push({ order, score: score + (rooted ? stay : afterShot) });
  }
  for (const { order, score, takes } of abilities) {
    const shot = takes === 'move' && canAttack ? survey.attackFrom(here) : 0;
    options.push({ order, score: score + shot + (takes === 'attack' ? afterShot : stay) });
  }
  options.push(...jumpOptions(table, activation, routes, survey, canAttack));
  if (canAttack) {
    if (!spent) options.push(watchOption(table, fighter, survey, stay));
    for (const { order, score } of smokeOptions(table, fighter, survey)) options.push({ order, score: stay + score });
    for (const charge of chargeOptions(table, fighter, routes, survey.prey)) {
      const [{ order, score }, { route }] = [weighed(charge), charge];
      const sheltered = (1 - weights.meleeExposure) * survey.danger(route.cell);
      const succour = isEngaged(world, charge.order.target) ? weights.succour : 0;
      const bonus =
        sheltered + succour + weights.relish + weights.closing * survey.relief(charge.order.target, route.cell);
      options.push({ order, score: score + survey.position(route.cell) + bonus - survey.toll(route, true) });
    }
  }
  return options.filter((option) => option !== undefined);
}
