import { landedGain } from '../../../ai/options/bursts';
import type { Ability, Use } from '../../../battle/abilities/ability';
import type { BattleEvent } from '../../../battle/events';
import { armAt } from '../../../battle/queries/guns';
import { burstOf, trapsFor } from '../../../battle/queries/traps';
import { setOff } from '../../../battle/systems/traps';
import type { Turn } from '../../../battle/turn';
import type { Trap, World } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import type { Traits } from '../../../traits/trait';
import { blastForecast, DECOY, DECOY_CELLS, DEFUSE, noticesMine, SEARCH, SEARCH_CELLS } from './clearing';
import { DEMOLITIONS, LAYING } from './laying';
import { TRIGGERS, triggerOf } from './triggers';

const remotesOf = (world: World, id: number) =>
  world.traps.filter((trap) => trap.fighter === id && triggerOf(world, trap) === 'remote-trigger');
const remoteAt = (world: World, { fighter, at }: Use) =>
  remotesOf(world, fighter).find((trap) => trap.at === at) as Trap;

const DETONATE: Ability = {
  takes: 'nothing',
  melee: 'too',
  aims: ({ world }, id) => remotesOf(world, id).map(({ at }) => ({ at })),
  words: ({ world }, { at }) => ({
    title: `Detonate at ${cellName(world.terrain, at)}`,
    text: 'presses the detonator',
  }),
  forecast(table, use) {
    const blast = blastForecast(table, remoteAt(table.world, use), 1);
    return { chances: [], ...blast, notes: blast.harm?.length ? [] : ['Nobody is in its blast.'] };
  },
  worth: (table, use) => landedGain(table, burstOf(remoteAt(table.world, use))),
  run: (turn, use) => setOff(turn, remoteAt(turn.world, use)),
};

/** Those that something other than a move sets off: a body or a thrown grenade that lands there, or a timer. */
function trippedBy({ world }: Turn, event: BattleEvent): readonly Trap[] {
  if (event.type === 'roundEnded')
    return world.traps.filter((trap) => trap.round < event.round && triggerOf(world, trap) === 'timed-trigger');
  if (event.type === 'burst') {
    const thrown = event.how !== 'timed' && event.how !== 'accident' && armAt(world, event.fighter, event.slot).reach;
    return thrown ? world.traps.filter(({ cells }) => cells.includes(event.at)) : [];
  }
  const flung = event.type === 'moved' && (event.gait === 'hurled' || event.gait === 'stagger');
  return event.type === 'fell' || event.type === 'sprang' || event.type === 'alighted' || flung
    ? trapsFor(world, event.fighter).filter(({ cells }) => cells.includes(world.position[event.fighter]))
    : [];
}

export const TRAITS: Traits = {
  ...TRIGGERS,
  mine: {
    name: 'Mine',
    summary: 'It is laid, not thrown, and an Initiative test at +1 hides it. No other explosion sets it off.',
  },
  [DEMOLITIONS]: {
    name: 'Demolitions',
    summary:
      '+1 to hide, notice, defuse or trip an explosive. It can lay a blast grenade as a pressure mine, and a bomb with a remote trigger, in plain sight.',
    test({ against, modifiers }) {
      if (against === 'explosives') modifiers.push({ label: 'Demolitions', value: 1 });
    },
  },
  'laying-mines': {
    name: 'Lay a mine',
    summary: 'A mine goes in the next cell, and a claymore underfoot, facing it. Only enemies set them off.',
    inForce: true,
    ability: LAYING,
    notices: noticesMine,
    follows(turn, event) {
      if (turn.world.traps.length) for (const trap of trippedBy(turn, event)) setOff(turn, trap);
    },
  },
  detonating: {
    name: 'Detonate',
    summary: 'Sets off a remote mine of its own, at any range.',
    inForce: true,
    ability: DETONATE,
  },
  'mine-search': {
    name: 'Search for mines',
    summary: `An Initiative test at +1 finds every hidden mine within ${SEARCH_CELLS} cells.`,
    inForce: true,
    ability: SEARCH,
  },
  defusing: {
    name: 'Defuse',
    summary: `An Initiative test makes an enemy’s mine or charge safe. A 6 sets a mine off.`,
    inForce: true,
    ability: DEFUSE,
  },
  'mine-decoy': {
    name: 'Decoy',
    summary: `An Initiative test trips an enemy’s pressure or motion mine from up to ${DECOY_CELLS} cells away.`,
    inForce: true,
    ability: DECOY,
  },
};
