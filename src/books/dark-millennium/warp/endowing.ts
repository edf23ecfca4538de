// The powers and gifts that the bestiary rolls for as it takes the field. Each is kept as a mark.

import { giveMark } from '../../../battle/systems/harm';
import { rollFace, type Turn } from '../../../battle/turn';
import type { FighterId } from '../../../battle/world';
import { levelOf } from '../../../gang/levels';
import { GIFTS } from './gifts';
import { MAX_POWERS, POWER_IDS, powersOf } from './psykers';

const GIFT_CHART = [undefined, ...Object.keys(GIFTS)];

function rollOn(turn: Turn, id: FighterId, cause: string, chart: readonly (string | undefined)[], prize = cause) {
  const roll = {
    purpose: 'chart',

    sides: chart.length,
    cause,
    words: `rolls a D${chart.length} for ${prize}`,
  } as const;
  const face = rollFace(turn, id, roll, (face) => {
    const trait = chart[face - 1];
    return trait ? { text: turn.ruleset.traits[trait].name, tone: 'safe' } : { text: 'No gift', tone: 'dull' };
  });
  const trait = chart[face - 1];
  if (trait) giveMark(turn, id, trait);
}

export function endow(turn: Turn, id: FighterId) {
  const { world } = turn;
  const kit = world.fighter[id];
  const level = Math.min(MAX_POWERS, powersOf(world, id).length + levelOf(kit, 'chaos-psyker'));
  // A die with a face for each power that is left has the same odds as re-rolling duplicates, and is quicker to watch.
  const unknown = () => POWER_IDS.filter((power) => !powersOf(world, id).includes(power));
  for (let known = powersOf(world, id).length; known < level; known++)
    rollOn(turn, id, 'a power', unknown(), known ? 'one of the powers left' : 'a power');
  if (kit.traits.includes('daemongift')) rollOn(turn, id, 'a daemon gift', GIFT_CHART);
}
