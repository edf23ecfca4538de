// The powers and gifts that the bestiary rolls for as it takes the field. Each is kept as a mark.
import { changeBody } from '../../../battle/systems/harm';
import { makeRoll, type Turn } from '../../../battle/turn';
import type { FighterId } from '../../../battle/world';
import { levelOf } from '../../../gang/levels';
import { marked } from '../../../rules/body';
import { GIFTS } from './gifts';
import { MAX_POWERS, POWER_IDS, powersOf } from './psykers';

const GIFT_CHART = [undefined, ...Object.keys(GIFTS)];

function rollOn(turn: Turn, id: FighterId, cause: string, chart: readonly (string | undefined)[], prize = cause) {
  const roll = {
    purpose: 'chart',
    dice: 1,
    sides: chart.length,
    cause,
    words: `rolls a D${chart.length} for ${prize}`,
  } as const;
  const { trait } = makeRoll(turn, id, roll, ([total]) => {
    const trait = chart[total - 1];
    const reading = trait
      ? ({ text: turn.ruleset.traits[trait].name, tone: 'safe' } as const)
      : ({ text: 'No gift', tone: 'dull' } as const);
    return { verdict: 'total', total, reading, trait };
  });
  if (trait) changeBody(turn, id, marked(turn.world.body[id], trait));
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
