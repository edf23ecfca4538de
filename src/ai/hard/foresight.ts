// `hard` judges by a look ahead through the initiative order. That tells it who is likely to fall before acting, who is
// dangerous, and which enemies have a better target than itself.

import FORESIGHT from '../../../assets/hard.json';
import {
  countLost,
  isOnBoard,
  isStanding,
  membersOf,
  standingEnemiesOf,
  teamOf,
  troopsOf,
} from '../../battle/queries/fighters';
import { breakingPointOf } from '../../battle/queries/morale';
import type { FighterId, Table } from '../../battle/world';
import { type Cell, distance } from '../../board/terrain';
import { sum } from '../../rules/dice';
import type { Judgement } from '../judgement';
import { worthOf } from '../scoring/worth';
import { WEIGHTS } from '../weights';
import { lookAhead, nearestOf, type Threat } from './lookAhead';
import { repliesOf } from './replies';

export type Foresight = typeof FORESIGHT;
type Outlook = ReturnType<typeof lookAhead>;

/** Two who stand this close can be caught by one template. */
const HUDDLE = 3;
const LEAST_PRIORITY = 0.1;

/** 1 when a side's next loss means a bottle test, and less the further off that is. */
export function brinkOf(table: Table, side: number) {
  const point = breakingPointOf(table, side);
  return point === undefined ? 0 : 1 / Math.max(1, point - countLost(table.world, troopsOf(table.world, side)));
}

function prioritiesOf(table: Table, id: FighterId, { left, threats }: Outlook, tuned: Foresight) {
  const { world } = table;
  const { position, body } = world;
  const brinks = world.sides.map((_, side) => brinkOf(table, side));
  const roundsLeft = world.terms.roundLimit - world.round;
  return world.fighter.map((fighter, other) => {
    if (teamOf(world, other) === teamOf(world, id) || !isOnBoard(world, other)) return 1;
    const threat = threats.find(({ actor }) => actor === other);
    const potency = threat ? Math.max(threat.elsewhere, threat.gainAt(position[other], position[id])) : 0;
    const reasons = [
      (tuned.potency * potency) / worthOf(fighter, body[other]),
      tuned.brink * brinks[world.side[other]],
      tuned.focus * (1 - left[other]),
      tuned.down * Number(body[other].state === 'down'),
      // One who has already acted may be up again before it misses a turn.
      tuned.yetToAct * Number(world.order.indexOf(other) > world.turn),
      (tuned.trespass * Number(world.prize.includes(position[other]))) / (1 + roundsLeft),
    ];
    return Math.max(LEAST_PRIORITY, 1 + sum(reasons));
  });
}

function perilsOf(table: Table, id: FighterId, tuned: Foresight) {
  const { world } = table;
  const { terrain, position } = world;
  const friends = membersOf(world, world.side[id]).filter((other) => other !== id && isOnBoard(world, other));
  const caution =
    1 + tuned.ownBrink * brinkOf(table, world.side[id]) + tuned.ownLeader * Number(world.fighter[id].leader);
  return ({ actor, share, elsewhere, gainAt, menaces }: Threat, cell: Cell, gunfire: number) => {
    const gain = gainAt(position[actor], cell, gunfire);
    // An enemy who has as good a target elsewhere gains little from this one.
    let peril = tuned.reply * Math.max(0, gain - tuned.otherTargets * elsewhere) + tuned.anyReply * gain;
    for (const { reach, harm } of menaces)
      if (distance(terrain, cell, position[actor]) <= reach)
        for (const friend of friends)
          if (distance(terrain, cell, position[friend]) <= HUDDLE) peril += gunfire * tuned.huddle * harm;
    return caution * share * peril;
  };
}

/** Its own best attack in its next activation, on those who are still standing by then. */
function prospectsOf(table: Table, id: FighterId, { left }: Outlook) {
  const { world } = table;
  const against = repliesOf(table, id, true);
  const enemies = isStanding(world, id) ? nearestOf(world, id, standingEnemiesOf(world, id)) : [];
  const marks = enemies.map((enemy) => ({ enemy, gainAt: against(enemy) }));
  return (cell: Cell) => {
    let gain = 0;
    for (const { enemy, gainAt } of marks) gain = Math.max(gain, left[enemy] * gainAt(cell, world.position[enemy]));
    return gain;
  };
}

export function foresightOf(table: Table, id: FighterId, tuned: Foresight = FORESIGHT): Judgement {
  const { world } = table;
  const outlook = lookAhead(table, id);
  const { threats } = outlook;
  const priorities = prioritiesOf(table, id, outlook, tuned);
  const perilFrom = perilsOf(table, id, tuned);
  // A fighter who lies low for ever leaves its friends outnumbered.
  const approach = tuned.approach * (1 + tuned.restless * Math.max(0, world.round - 1 - world.movedIn[id]));
  return {
    weights: { ...WEIGHTS, ...tuned, approach },
    priorityOf: (other) => priorities[other],
    perilAt(cell, gunfire = 1, enemy) {
      let peril = 0;
      for (const threat of threats)
        if ((enemy ?? threat.actor) === threat.actor) peril += perilFrom(threat, cell, gunfire);
      return peril;
    },
    prospectAt: prospectsOf(table, id, outlook),
  };
}
