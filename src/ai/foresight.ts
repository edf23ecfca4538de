// `hard` goes once through the initiative order, and has everyone make their best attack. That tells it who is likely to
// fall before acting, who is dangerous, and which enemies have a better target than itself.

import FORESIGHT from '../../assets/hard.json';
import { countLost, enemiesOf, isEngaged, isOnBoard, membersOf, teamOf } from '../battle/queries/fighters';
import type { FighterId, Table, World } from '../battle/world';
import { type Cell, distance } from '../board/terrain';
import { bottlePoint } from '../rules/morale';
import { best } from './best';
import type { Judgement } from './judgement';
import { canAct, repliesOf } from './replies';
import { menacesOf } from './sizeUp';
import { WEIGHTS } from './weights';
import { worthOf } from './worth';

export type Foresight = typeof FORESIGHT;

/** Effort is bounded by looking only at those nearest. */
const MOST_ACTORS = 14;
/** Two who stand this close can be caught by one template. */
const HUDDLE = 3;

/** Those who act before this fighter does again, in order. */
function actorsAfter(world: World, id: FighterId) {
  const place = world.order.indexOf(id);
  const later = [...world.order.slice(place + 1), ...world.order.slice(0, place)].filter((each) =>
    isOnBoard(world, each),
  );
  const gap = (other: FighterId) => distance(world.terrain, world.position[id], world.position[other]);
  const nearest = later.toSorted((a, b) => gap(a) - gap(b)).slice(0, MOST_ACTORS);
  return later.filter((each) => nearest.includes(each));
}

/** 1 when a side's next loss means a bottle test, and less the further off that is. */
export function brinkOf(world: World, side: number) {
  const members = membersOf(world, side);
  return 1 / Math.max(1, bottlePoint(members.length, world.terms.houseRules) - countLost(world, members));
}

function lookAhead(table: Table, id: FighterId) {
  const { world } = table;
  const actors = actorsAfter(world, id);
  /** Roughly the share of each fighter that is left by then. */
  const left = world.fighter.map(() => 1);
  const turns = actors
    .filter((actor) => canAct(table, actor) && !isEngaged(world, actor))
    .map((actor) => {
      const against = repliesOf(table, actor);
      const targets = enemiesOf(world, actor).filter((target) => actors.includes(target));
      const attack = best(
        targets.map((target) => ({ target, score: left[target] * against(target)(world.position[target]) })),
      );
      const share = left[actor];
      if (attack)
        left[attack.target] *=
          1 - Math.min(1, (share * attack.score) / worthOf(world.fighter[attack.target], world.body[attack.target]));
      return { actor, share, against, elsewhere: attack?.score ?? 0 };
    });
  return { left, threats: turns.filter(({ actor }) => teamOf(world, actor) !== teamOf(world, id)) };
}

export function foresightOf(table: Table, id: FighterId, tuned: Foresight = FORESIGHT): Judgement {
  const { world } = table;
  const { terrain, position } = world;
  const { left, threats: coming } = lookAhead(table, id);
  const threats = coming.map((threat) => ({
    ...threat,
    gainAt: threat.against(id),
    menaces: menacesOf(table, threat.actor, id),
  }));
  const friends = membersOf(world, world.side[id]).filter((other) => other !== id && isOnBoard(world, other));
  const caution =
    1 + tuned.ownBrink * brinkOf(world, world.side[id]) + tuned.ownLeader * Number(world.fighter[id].leader);

  const priorities = world.fighter.map((fighter, other) => {
    if (teamOf(world, other) === teamOf(world, id) || !isOnBoard(world, other)) return 1;
    const threat = threats.find(({ actor }) => actor === other);
    const potency = threat
      ? Math.max(threat.elsewhere, threat.gainAt(position[id])) / worthOf(fighter, world.body[other])
      : 0;
    const factors = [
      tuned.potency * potency,
      tuned.brink * brinkOf(world, world.side[other]),
      tuned.focus * (1 - left[other]),
      tuned.leader * Number(fighter.leader),
      tuned.down * Number(world.body[other].state === 'down'),
      tuned.lastWound * Number(world.body[other].wounds === 1),
    ];
    return Math.max(
      0.1,
      factors.reduce((total, factor) => total + factor, 1),
    );
  });

  const perils = new Map<Cell, number>();
  function perilAt(cell: Cell) {
    let peril = perils.get(cell);
    if (peril !== undefined) return peril;
    const crowd = friends.filter((friend) => distance(terrain, cell, position[friend]) <= HUDDLE).length;
    peril = 0;
    for (const { actor, share, elsewhere, gainAt, menaces } of threats) {
      const gain = gainAt(cell);
      // An enemy who has as good a target elsewhere gains little from this one.
      peril += share * (tuned.reply * Math.max(0, gain - tuned.otherTargets * elsewhere) + tuned.anyReply * gain);
      for (const { reach, harm } of crowd ? menaces : [])
        if (distance(terrain, cell, position[actor]) <= reach) peril += share * tuned.huddle * crowd * harm;
    }
    perils.set(cell, caution * peril);
    return caution * peril;
  }

  // A fighter who lies low for ever leaves its friends outnumbered.
  const approach = tuned.approach * (1 + tuned.restless * Math.max(0, world.round - 1 - world.movedIn[id]));
  return { weights: { ...WEIGHTS, ...tuned, approach }, priorityOf: (other) => priorities[other], perilAt };
}
