// What the active fighter could do, worked out once for each state of the world.

import { abilityOrdersOf } from '../../battle/abilities/offered';
import type { Refusal } from '../../battle/commands/command';
import { whyNotAble } from '../../battle/commands/deeds';
import { refusalOf } from '../../battle/commands/handlers';
import { activationOf, whyNotAct, whyNotFree, whyNotMove, whyNotStoop } from '../../battle/commands/limits';
import { whyNotFire } from '../../battle/commands/shooting';
import { whyNotUnleash } from '../../battle/commands/templates';
import {
  enemiesOf,
  fightersWhere,
  hasFeat,
  isEngaged,
  isStanding,
  isVehicle,
  nameOf,
  natureOf,
} from '../../battle/queries/fighters';
import { armAt, gunsOf, isTouch, templatesOf } from '../../battle/queries/guns';
import { jumpsOf } from '../../battle/queries/jumps';
import { allowanceOf, chargeReachOf, movesAmong, routesOf } from '../../battle/queries/movement';
import { mountOf } from '../../battle/riding/queries';
import type { FighterId, Table } from '../../battle/world';
import { distance } from '../../board/terrain';
import { armsOf } from '../../content/arms';
import { remember } from '../remember';
import { abilityWaysOf } from './abilityWays';
import type { Action, Intent } from './guidance';
import { type Foresee, outlookFrom } from './outlook';
import { type AttackAction, bestOf, proposalsAgainst } from './proposals/proposals';
import { touchesOf } from './proposals/touchProposals';
import { usesOf } from './uses';

export type Prospects = ReturnType<typeof prospectsOf>;

/** The first reason, if every one of several ways is refused. */
const unlessAny = (refusals: readonly Refusal[], whenNone: string): Refusal =>
  refusals.includes(undefined) ? undefined : (refusals[0] ?? whenNone);

/** Every attack of the active fighter, by enemy. It is plain data, so that a worker can work it out. */
export function proposalsOf(table: Table) {
  const { world } = table;
  const activation = activationOf(world);
  const { fighter } = activation;
  const routes = routesOf(world, fighter, allowanceOf(world, activation).most);
  return new Map(enemiesOf(world, fighter).map((enemy) => [enemy, proposalsAgainst(table, fighter, enemy, routes)]));
}
export type Proposals = ReturnType<typeof proposalsOf>;

export function prospectsOf(table: Table, proposals = proposalsOf(table), foresee: Foresee = outlookFrom) {
  const { world } = table;
  const activation = activationOf(world);
  const { fighter } = activation;
  const name = nameOf(world, fighter);
  const { walk, keeps, most } = allowanceOf(world, activation);
  const routes = routesOf(world, fighter, most);
  const moves = new Map(movesAmong(world, fighter, routes).map((route) => [route.cell, route]));
  const jumps = new Map(jumpsOf(table, activation).map((jump) => [jump.landing, jump]));
  const range = (enemy: number) => distance(world.terrain, world.position[fighter], world.position[enemy]);
  const enemies = enemiesOf(world, fighter).sort((a, b) => range(a) - range(b));

  /** Nearest first. With no action given, those open to any attack. */
  const findTargets = (action?: Action) =>
    enemies.flatMap((enemy) => {
      const proposal = bestOf(proposals.get(enemy)?.filter((each) => !action || each.action === action) ?? []);
      return proposal ? [{ enemy, proposal, score: proposal.offer?.score ?? 0 }] : [];
    });
  const targets = new Map<Action | undefined, Readonly<ReturnType<typeof findTargets>>>();
  const targetsFor = (action?: Action) => remember(targets, action, () => findTargets(action));
  const unlessTargets = (action: AttackAction, refusal: string) => (targetsFor(action).length ? undefined : refusal);

  const templates = templatesOf(world, fighter);
  const guns = [
    ...gunsOf(world, fighter).filter(({ slot }) => !isTouch(armAt(world, fighter, slot))),
    ...templates.map((slot) => ({ slot, mode: 'single' }) as const),
  ];
  const patients = fightersWhere(
    world,
    (target) => !isStanding(world, target) && !refusalOf(table, { type: 'treat', fighter, target }),
  );

  const uses = usesOf(table, fighter, moves.values());
  const abilities = abilityWaysOf(
    table,
    fighter,
    [...moves.values()].filter(({ cost }) => cost <= keeps),
  );
  const [touch] = touchesOf(world, fighter);

  const noGun = `${name} has no loaded gun.`;
  const cannotAct = whyNotAct(world, fighter);
  const refusals: Record<Action | 'end', Refusal> = {
    move: whyNotMove(world, fighter) ?? (moves.size ? undefined : `${name} has nowhere to go.`),
    shoot:
      cannotAct ??
      unlessAny(
        guns.map((gun) => whyNotFire(table, fighter, gun)),
        noGun,
      ) ??
      unlessTargets('shoot', `${name} has no shot at any enemy from here.`),
    melee:
      cannotAct ??
      unlessTargets(
        'melee',
        (isEngaged(world, fighter) ? undefined : whyNotFree(world, fighter)) ??
          (touch
            ? `No enemy can be reached with the ${keeps} cells that are left.`
            : `No standing enemy is within a charge of ${Math.min(most, chargeReachOf(world))} cells.`),
      ),
    finish: cannotAct ?? whyNotFree(world, fighter) ?? unlessTargets('finish', `No enemy is Down next to ${name}.`),
    watch:
      cannotAct ??
      unlessAny(
        guns.map((gun) => refusalOf(table, { type: 'watch', fighter, ...gun })),
        noGun,
      ),
    jump: whyNotMove(world, fighter) ?? (jumps.size ? undefined : `${name} is near no edge to jump down from.`),
    disengage: refusalOf(table, { type: 'disengage', fighter }),
    withdraw: refusalOf(table, { type: 'withdraw', fighter }),
    area:
      cannotAct ??
      unlessAny(
        templates.map((slot) => whyNotUnleash(table, fighter, slot)),
        `${name} has no flame, blast or charge left.`,
      ),
    treat:
      whyNotStoop(world, fighter) ??
      (patients.length ? undefined : `No friend who can be treated is Down next to ${name}.`),
    use: uses.listed.length
      ? undefined
      : (whyNotAble(table, fighter, 'smash') ?? `Nothing that ${name} can use is within a walk.`),
    ability: unlessAny(
      abilities.map(({ refusal }) => refusal),
      `${name} has no ability to use just now.`,
    ),
    end: refusalOf(table, { type: 'end', fighter }),
  };
  return {
    table,
    activation,
    fighter,
    walk,
    keeps,
    patients,
    uses,
    abilities,
    routes,
    moves,
    jumps,
    proposals,
    foresee,
    targetsFor,
    range,
    refusals,
    engaged: isEngaged(world, fighter),
  };
}

/** An action with its most promising target already picked. */
export function intentFor({ targetsFor }: Prospects, action: Action): Intent {
  return { action, target: targetsFor(action).toSorted((a, b) => b.score - a.score)[0]?.enemy };
}

/** A rider's turn does not open on a move, or a stray click would take it off its mount. */
export function openingIntent(prospects: Prospects) {
  if (prospects.engaged && !prospects.refusals.melee) return intentFor(prospects, 'melee');
  return intentFor(prospects, mountOf(prospects.table.world, prospects.fighter) === undefined ? 'move' : 'shoot');
}

/** The targets that Tab goes through, each with the chosen kind of attack if that is open against it. */
export function targetsOf({ targetsFor }: Prospects, { action }: Intent) {
  const ofAction = targetsFor(action);
  return targetsFor().map((target) => ofAction.find(({ enemy }) => enemy === target.enemy) ?? target);
}

export function cycleTarget(prospects: Prospects, intent: Intent, step: 1 | -1): Intent | undefined {
  const targets = targetsOf(prospects, intent);
  const place = targets.findIndex(({ enemy }) => enemy === intent.target);
  const next = targets.at(place < 0 ? Math.min(0, step) : (place + step) % targets.length);
  return next && { action: next.proposal.action, target: next.enemy };
}

/** The actions that few fighters have are left off the bar for the rest. */
export function lacksAction(table: Table, id: FighterId, action: Action) {
  const { world } = table;
  const arms = armsOf(world.fighter[id]);
  if (action === 'area') return !arms.some((arm) => arm.template && (arm.kind !== 'explosive' || arm.reach !== null));
  if (action === 'ability') return !abilityOrdersOf(table, id).length;
  if (action === 'treat') return !hasFeat(table, id, 'treat');
  if (action === 'shoot' || action === 'watch')
    return Boolean(natureOf(world, id).handless) && arms.every((arm) => arm.kind === 'melee' || isTouch(arm));
  return isVehicle(world, id) && ['jump', 'finish', 'disengage'].includes(action);
}
