// The powers and gifts that the bestiary rolls for as it takes the field. Each is kept as a mark.
import { changeBody } from '../../../battle/systems/harm';
import { makeRoll, type Turn } from '../../../battle/turn';
import type { FighterId } from '../../../battle/world';
import { levelOf } from '../../../gang/levels';
import { marked } from '../../../rules/body';
import { GIFTS } from './gifts';
import { MAX_POWERS, POWER_IDS, powersOf } from './psykers';

const GIFT_CHART = [undefined, ...Object.keys(GIFTS)];

/** A result that it has already is reported, and gives nothing. */
function rollOn(turn: Turn, id: FighterId, cause: string, chart: readonly (string | undefined)[]) {
  const { world, ruleset } = turn;
  const isNew = (trait: string) => ![...world.fighter[id].traits, ...world.body[id].marks].includes(trait);
  const roll = { purpose: 'chart', dice: 1, sides: chart.length, cause, words: `rolls for ${cause}` } as const;
  const { total } = makeRoll(turn, id, roll, ([face]) => {
    const trait = chart[face - 1];
    const text = trait ? (isNew(trait) ? ruleset.traits[trait].name : 'Known already') : 'No gift';
    return { verdict: 'total', total: face, reading: { text, tone: trait && isNew(trait) ? 'safe' : 'dull' } };
  });
  const trait = chart[total - 1];
  if (trait && isNew(trait)) changeBody(turn, id, marked(world.body[id], trait));
}

export function endow(turn: Turn, id: FighterId) {
  const { world } = turn;
  const kit = world.fighter[id];
  const level = Math.min(MAX_POWERS, powersOf(world, id).length + levelOf(kit, 'chaos-psyker'));
  while (powersOf(world, id).length < level) rollOn(turn, id, 'a power', POWER_IDS);
  if (kit.traits.includes('daemongift')) rollOn(turn, id, 'a daemon gift', GIFT_CHART);
}
