// What comes of a psychic test of 2 or 12.

import { lossOf, worthOf } from '../../../ai/scoring/worth';
import { fightersWhere, isOnBoard, isVehicle, mishapTo, teamOf, testFor } from '../../../battle/queries/fighters';
import { changeBody, clearAway, giveMark } from '../../../battle/systems/harm';
import { suffer } from '../../../battle/systems/resolve';
import { endActivation } from '../../../battle/systems/turnOrder';
import { passesTest, rollFace, type Turn } from '../../../battle/turn';
import type { FighterId, Table, World } from '../../../battle/world';
import { distance } from '../../../board/terrain';
import { attackOdds, expected, scaled } from '../../../rules/attack/attackOdds';
import { plainStrike } from '../../../rules/attack/planStrike';
import { marked, takenOut } from '../../../rules/body';
import { sum } from '../../../rules/dice';
import { TARGET } from '../../../rules/sequence/sequence';
import { chanceToMeet } from '../../../rules/tests';
import type { Traits } from '../../../traits/trait';
import { plainDamage } from '../combat/pool';
import { POSSESSED, SWALLOWED, willTestOf } from './psykers';

export const PERILOUS_TOTALS = [2, 12];
export const PERIL_CHANCE = 2 / 36;
export const RIFT_REACH = 3;
const FACES = [1, 2, 3, 4, 5, 6];
const WARP = 'The warp';
const CHART = ['warp-rift', POSSESSED, POSSESSED, 'warp-bolt', 'warp-bolt', 'warp-bolt'] as const;
type Peril = (typeof CHART)[number];

const chanceOf = (peril: Peril) => (PERIL_CHANCE * CHART.filter((each) => each === peril).length) / CHART.length;

const riftTestOf = (table: Table, id: FighterId) => testFor(table, id, 'i', 'rift');

const boltOf = (table: Table, id: FighterId, strength: number) =>
  mishapTo(table, id, {
    ...plainStrike('mishap', WARP, strength),
    unsaved: true,
  });

export const besideRift = (world: World, psyker: FighterId) =>
  fightersWhere(
    world,
    (id) =>
      id !== psyker &&
      isOnBoard(world, id) &&
      !isVehicle(world, id) &&
      distance(world.terrain, world.position[psyker], world.position[id]) <= RIFT_REACH,
  );

function isDraggedIn(turn: Turn, id: FighterId, at: number) {
  const threshold = riftTestOf(turn, id);
  if (
    passesTest(turn, id, {
      purpose: 'test',
      dice: 1,
      threshold,
      cause: 'Warp rift',
      words: 'tries to dodge the daemon’s grasp',
    })
  )
    return false;
  changeBody(turn, id, marked(takenOut(turn.world.body[id]), SWALLOWED));
  turn.emit({ type: 'befell', fighter: id, trait: SWALLOWED, text: 'is dragged into the warp', at });
  clearAway(turn, id);
  return true;
}

const OUTCOMES: Record<Peril, { text: string; run(turn: Turn, psyker: FighterId): void }> = {
  'warp-rift': {
    text: 'tears open a rift, and a daemon reaches through',
    run(turn, psyker) {
      const [near, at] = [besideRift(turn.world, psyker), turn.world.position[psyker]];
      if (isDraggedIn(turn, psyker, at)) for (const id of near) isDraggedIn(turn, id, at);
    },
  },
  [POSSESSED]: {
    text: 'feels a daemon clawing its way in',
    run(turn, psyker) {
      const threshold = willTestOf(turn.world, psyker);
      if (
        passesTest(turn, psyker, {
          purpose: 'test',
          dice: 2,
          threshold,
          cause: 'Possession',
          words: 'fights off possession',
        })
      )
        return;
      giveMark(turn, psyker, POSSESSED);
      endActivation(turn);
    },
  },
  'warp-bolt': {
    text: 'is blasted by raw warp power',
    run(turn, psyker) {
      const roll = { purpose: 'chart', cause: 'Warp bolt', words: 'rolls for the bolt’s Strength' } as const;
      const total = rollFace(turn, psyker, roll, (face) => ({ text: `Strength ${face}`, tone: 'harm' }));
      suffer(turn, psyker, boltOf(turn, psyker, total));
    },
  },
};

export function facePerils(turn: Turn, psyker: FighterId) {
  const roll = { purpose: 'chart', cause: 'Perils of the warp', words: 'draws the eye of the warp' } as const;
  const total = rollFace(turn, psyker, roll, (face) => ({ text: PERILS[CHART[face - 1]].name, tone: 'harm' }));
  const trait = CHART[total - 1];
  turn.emit({ type: 'befell', fighter: psyker, trait, text: OUTCOMES[trait].text });
  OUTCOMES[trait].run(turn, psyker);
}

/** For one psychic test: the chance that the psyker is swallowed, possessed or slain, and what its side can expect to lose. */
export function riskOf(table: Table, psyker: FighterId) {
  const { world } = table;
  const slips = (id: FighterId) => 1 - chanceToMeet(riftTestOf(table, id), 1);
  const worth = (id: FighterId) =>
    worthOf(world.fighter[id], world.body[id]) * (teamOf(world, id) === teamOf(world, psyker) ? 1 : -1);
  const swallowed = chanceOf('warp-rift') * slips(psyker);
  const possessed = chanceOf(POSSESSED) * (1 - chanceToMeet(willTestOf(world, psyker), 2));
  const bolts = FACES.flatMap((face) => scaled(attackOdds(boltOf(table, psyker, face)).endings, 1 / FACES.length));
  const slain = chanceOf('warp-bolt') * expected(bolts, ({ bodies }) => bodies[TARGET].state === 'out');
  const others = besideRift(world, psyker).filter((id) => !world.hidden.includes(id));
  return {
    lost: swallowed + possessed + slain,
    cost:
      (swallowed + possessed) * worth(psyker) +
      swallowed * sum(others.map((id) => slips(id) * worth(id))) +
      chanceOf('warp-bolt') * lossOf(world, psyker, TARGET, bolts),
  };
}

export const PERILS: Traits = {
  'warp-rift': {
    name: 'Warp rift',
    summary: `A peril, on a 1. The psyker tests Initiative or is dragged in. If it is, so must everyone within ${RIFT_REACH} cells.`,
  },
  [SWALLOWED]: { name: 'Lost to the warp', summary: 'Dragged through a rift, and Out of Action.' },
  [POSSESSED]: {
    name: 'Possession',
    summary:
      'A peril, on a 2–3, unless a Will Power test is passed. The daemon spends each activation attacking whoever is nearest, and burns D6 wounds off its host each round.',
    gained: 'is possessed by a daemon',
    activate: ({ body }) =>
      body.state === 'standing' ? { cause: 'Possession', pass: {}, fail: { lashesOut: true } } : undefined,
    endRound: () => ({
      cause: 'Possession',
      pass: {},
      fail: { harm: { ...plainDamage('mishap', WARP, 'D6'), unsaved: true } },
    }),
  },
  'warp-bolt': {
    name: 'Warp bolt',
    summary: 'A peril, on a 4–6. The psyker takes a Strength D6 hit that ignores armour.',
  },
};
