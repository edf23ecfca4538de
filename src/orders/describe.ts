// An order in the game's own words, to show how it was understood.

import { nameOf } from '../battle/queries/fighters';
import { armAt } from '../battle/queries/guns';
import type { FighterId, World } from '../battle/world';
import { cellName } from '../board/cellNames';
import { capitalised, listed } from '../content/words';
import { qualityOf } from '../present/qualities';
import { thingName } from './following/things';
import { type Deed, isMove, isTask, type Verb, type Wish } from './order';

const VERBS: Record<Verb, string> = {
  move: 'move',
  walk: 'walk',
  run: 'run',
  advance: 'advance',
  cover: 'take cover',
  back: 'fall back',
  jump: 'jump',
  drive: 'drive',
  alight: 'get down',
  ram: 'ram',
  invoke: 'use',
  prepare: 'use',
  take: 'pick up',
  search: 'search',
  smash: 'smash',
  free: 'open',
  board: 'board',
  carry: 'carry',
  drop: 'put down',
  open: 'open',
  shut: 'shut',
  escape: 'escape by',
  leave: 'get out',
  shoot: 'shoot',
  throw: 'throw at',
  charge: 'charge',
  attack: 'attack',
  finish: 'finish off',
  treat: 'treat',
  watch: 'stand watch',
  draw: 'draw',
  disengage: 'disengage',
  withdraw: 'withdraw from the battle',
  stay: 'stay put',
  hold: 'hold',
  pass: 'do nothing',
  ai: 'the AI’s choice',
};
const PICKS = { nearest: 'the nearest', best: 'the best target', leader: 'the leader' };
const MODES = {
  single: 'a single shot',
  rapid: 'rapid fire',
  sustained: 'sustained fire',
  paired: 'both pistols',
  spray: 'a spray',
};

function deedText(world: World, fighter: FighterId, deed: Deed) {
  const { verb, target, cell, thing, towards, slots = [], mode, others = [] } = deed;
  const whom =
    typeof target === 'number' ? listed([target, ...others].map((id) => nameOf(world, id))) : target && PICKS[target];
  const where = cell === undefined ? undefined : cellName(world.terrain, cell);
  const arms = slots.map((slot) => armAt(world, fighter, slot));
  // A weapon that was named with all its loads is named once.
  const weapons = arms
    .filter(({ host }, place) => host === slots[place] || !slots.includes(host))
    .map(({ name }) => name.toLowerCase());
  const means = [weapons.join(' or '), mode && MODES[mode]].filter(Boolean).join(', ');
  const what = thing && thingName(thing);
  if (verb === 'draw') return `draw ${means}`.trim();
  if (deed.ability)
    return [qualityOf(deed.ability).name, whom && `on ${whom}`, where && `at ${where}`, means && `(${means})`]
      .filter(Boolean)
      .join(' ');
  if (isTask(deed)) {
    const object = whom ?? [what, where].filter(Boolean).join(' at ');
    return `${VERBS[verb]} ${object || (verb === 'board' ? 'the nearest mount' : verb === 'drop' ? 'the load' : '')}`.trim();
  }
  if (isMove(deed)) {
    const way = where
      ? towards || verb === 'advance'
        ? 'towards'
        : verb === 'cover'
          ? 'at'
          : 'to'
      : verb === 'back' || verb === 'cover'
        ? 'from'
        : 'towards';
    const aim = where ?? whom ?? what;
    return aim ? `${VERBS[verb]} ${way} ${aim}` : VERBS[verb];
  }
  const aimed = ['shoot', 'throw', 'charge', 'attack', 'finish', 'treat', 'ram'].includes(verb);
  const object = aimed && (whom ?? where ?? (verb === 'finish' || verb === 'treat' ? PICKS.nearest : PICKS.best));
  return [VERBS[verb], object, means && `(${means})`].filter(Boolean).join(' ');
}

export function describeWish(world: World, fighter: FighterId, { steps, holdsFire }: Wish) {
  const text = steps
    .map(
      ({ deeds, optional }) =>
        deeds.map((deed) => deedText(world, fighter, deed)).join(', or else ') + (optional ? ' if possible' : ''),
    )
    .join(', then ');
  return `${capitalised(text)}${holdsFire ? '; hold fire if charged' : ''}`;
}
