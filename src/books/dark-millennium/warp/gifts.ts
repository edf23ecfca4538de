import { bears, fightersWhere, isStanding, teamOf } from '../../../battle/queries/fighters';
import { reveal } from '../../../battle/stealth/alarm';
import { rollFace, type Turn } from '../../../battle/turn';
import { type FighterId, WALK } from '../../../battle/world';
import { distance } from '../../../board/terrain';
import { plainThreshold } from '../../../rules/roll';
import { PSYCHOLOGY } from '../../../traits/psychology';
import type { Traits } from '../../../traits/trait';
import { BANG_FLASH, FLASH, FLASH_RANGE } from './bangFlash';
import { JINX, jinxedSteps } from './jinx';
import { THICKEST_WALL, WALL_WALK, WALL_WALKING } from './wallWalking';

const SENSE_REACH = 25;

/** In the order of the book's D10 table, from 2. */
export const GIFTS: Traits = {
  [JINX.id]: {
    name: JINX.name,
    summary: 'Whoever aims a shot at it rolls a D6 first. On a 6 the attack is lost, and the gun jams.',
    foils: { effect: 'jams the gun first', on: '6' },
    steps: jinxedSteps,
  },
  'fearful-aura': { name: 'Fearful Aura', summary: 'It causes Fear.', dread: PSYCHOLOGY.fear.dread },
  'freeze-time': {
    name: 'Freeze Time',
    summary: 'As each activation begins, D6 cells are added to its walk and its run.',
  },
  'sense-presence': {
    name: 'Sense Presence',
    summary: `No enemy stays unspotted within ${SENSE_REACH} cells. Hiding is no help against its shots, and it sees through smoke.`,
    feat: (feat) => feat === 'seeThroughSmoke',
    shoot(shot) {
      shot.hiding = false;
    },
  },
  'daemon-shot': {
    name: 'Daemon Shot',
    summary: 'Its shots always hit on a 2+, even at a charger.',
    shoot(shot) {
      shot.fixed = plainThreshold('Daemon Shot', 2);
      shot.snap = shot.fixed;
    },
  },
  'walk-through-walls': {
    name: 'Walk Through Walls',
    summary: `In place of a move, it goes up to ${WALL_WALK} cells in a straight line, through a wall up to ${THICKEST_WALL} thick. No watcher fires at it.`,
    ability: WALL_WALKING,
  },
  'mirror-image': {
    name: 'Mirror Image',
    summary: 'It breaks from a melee with no test.',
    test(test) {
      if (test.against === 'disengage') test.waiver = { cause: 'Mirror Image' };
    },
  },
  'bang-flash': {
    name: 'Bang-Flash',
    summary: `It rolls to hit an enemy within ${FLASH_RANGE} cells. That enemy and all others within ${FLASH.size} cells of it test Initiative: a pass is dazzled, and a failure is blinded.`,
    ability: BANG_FLASH,
  },
  'daemonic-aura': {
    name: 'Daemonic Aura',
    summary: 'It ignores any hit on a 4+, which nothing modifies.',
    defend({ kind, wards }) {
      if (kind !== 'fall' && kind !== 'mishap') wards.push(plainThreshold('Daemonic Aura', 4));
    },
  },
};

export function freezeTime(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  const { activation } = world;
  if (activation?.fighter !== fighter || !bears(world, fighter, 'freeze-time')) return;
  const { stride } = activation;
  if (!isStanding(world, fighter) || stride.unable) return;
  const roll = { purpose: 'chart', cause: 'Freeze Time', words: 'steals a moment' } as const;
  const total = rollFace(turn, fighter, roll, (face) => ({ text: `+${face} movement`, tone: 'safe' }));
  turn.emit({ type: 'befell', fighter, trait: 'freeze-time', text: 'holds time still' });
  const { walk = WALK, run, keeps } = stride;
  turn.emit({
    type: 'paced',
    fighter,
    stride: { ...stride, walk: walk + total, run: run + total, keeps: keeps + total },
  });
}

export function senseLurkers(turn: Turn) {
  const { world } = turn;
  if (!world.hidden.length) return;
  for (const seer of fightersWhere(world, (id) => bears(world, id, 'sense-presence') && isStanding(world, id)))
    for (const lurker of world.hidden)
      if (
        teamOf(world, lurker) !== teamOf(world, seer) &&
        distance(world.terrain, world.position[seer], world.position[lurker]) <= SENSE_REACH
      )
        reveal(turn, lurker);
}
