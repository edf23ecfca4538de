// The log's lines for objectives, riding, stealth and changing ground.
import type { EventTable } from '../../battle/events';
import { passesOf, propsOfKind } from '../../battle/scenario/goals';
import type { World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { pieceAt } from '../../board/terrain';
import { deedText } from '../deeds';
import { counted, listed } from '../wording';
import { action, type LogLine, unsaid } from './logLine';

const DONE = { loot: '', checkpoint: '', cache: '', site: ' wrecks the machine', cage: ' breaks the cage open' };

export const SCENARIO_LINES = {
  deedBegan: (event, world) => action({ fighter: event.fighter }, ` ${deedText(world, event)}`),
  groundMarked: unsaid,
  propPlaced: ({ kind }, { round }) => (round && kind === 'loot' ? action('There is loot in it') : undefined),
  propMoved({ fighter, how, cell }, { terrain, activation }) {
    if (how === 'banked') return action({ fighter }, ' gets the loot home');
    const fumbled = how === 'dropped' && activation?.fighter !== fighter;
    return fumbled ? action({ fighter }, ` drops the loot at ${cellName(terrain, cell)}`) : undefined;
  },
  propDone: ({ prop, fighter }, { props }) =>
    DONE[props[prop].kind] ? action({ fighter }, DONE[props[prop].kind]) : undefined,
  checkpointPassed({ prop, fighter }, world) {
    const course = propsOfKind(world, 'checkpoint');
    const lap = 1 + Math.floor(passesOf(world, fighter) / course.length);
    return action({ fighter }, ` passes checkpoint ${course.indexOf(prop) + 1}, on lap ${lap}`);
  },
  baseHeld: ({ rounds }) =>
    action(
      rounds
        ? `The attackers have held the base for ${counted(rounds, 'round')}`
        : 'The attackers lose their hold on the base',
    ),
  breached: ({ fighter }) => action({ fighter }, ' breaches the base'),
  drew: ({ fighter, cracked }) => action({ fighter }, `${cracked ? ' cracks, and' : ''} draws: the stand-off is over`),
  carried: ({ fighter, carrier, how }) =>
    how === 'latched' ? action({ fighter }, ' clings to ', { fighter: carrier }) : undefined,
  alighted: ({ fighter, cell }, { terrain }) => action({ fighter }, ` is left at ${cellName(terrain, cell)}`),
  stealthBegan: () => action('The attackers steal in, unspotted'),
  spotted: ({ fighter }) => action({ fighter }, ' is spotted'),
  alarmRaised: ({ cause }) => action(`${cause}: the alarm is raised`),
  terrainSet({ cells, piece, cause }, { terrain, activation }) {
    const named = (cell: number) => `${pieceAt(terrain, cell).name.toLowerCase()} at ${cellName(terrain, cell)}`;
    if (cause === 'smashed') return action(`Smashed to rubble: the ${listed(cells.map(named))}`);
    if (cause === 'wreck') return action(`A wreck blocks ${cellName(terrain, cells[0])}`);
    if (cause === 'fire' && piece === 'F') return action(`Fires burn in ${counted(cells.length, 'place')}`);
    return cause === 'door' && !activation?.attacked ? action(`The ${named(cells[0])} opens`) : undefined;
  },
} satisfies Partial<EventTable<World, LogLine | undefined>>;
