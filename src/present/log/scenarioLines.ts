// The log's lines for objectives, riding, stealth and changing ground.
import type { EventOf, EventTable } from '../../battle/events';
import { isStanding, natureOf, teamOf } from '../../battle/queries/fighters';
import { passesOf, propsOfKind } from '../../battle/scenario/goals';
import type { World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { type Cell, NOWHERE, pieceAt } from '../../board/terrain';
import { groupedBy } from '../../content/groupedBy';
import { counted, listed } from '../../content/words';
import { deedText } from '../deeds';
import { action, type LogLine, unsaid } from './logLine';

const DONE = { loot: '', checkpoint: '', cache: '', site: ' wrecks the machine', cage: ' breaks the cage open' };

/** These follow the fighter's name, and are given the world before the event. */
export function alightingText(world: World, { fighter, cell }: EventOf<'alighted'>) {
  const [carrier, place] = [world.carrier[fighter], cellName(world.terrain, cell)];
  if (carrier === null) return `gets down at ${place}`;
  if (teamOf(world, carrier) !== teamOf(world, fighter)) return `lets go, and flaps to ${place}`;
  if (isStanding(world, carrier)) return `${isStanding(world, fighter) ? 'gets' : 'is set'} down at ${place}`;
  return `${natureOf(world, carrier).seats ? 'is thrown clear to' : 'is dropped at'} ${place}`;
}

export function checkpointText(world: World, { prop, fighter }: EventOf<'checkpointPassed'>) {
  const course = propsOfKind(world, 'checkpoint');
  const passes = passesOf(world, fighter) + 1;
  const lap = passes % course.length ? '' : ` to finish lap ${passes / course.length}`;
  return `passes checkpoint ${course.indexOf(prop) + 1}${lap}`;
}

export const landingText = ({ terrain }: World, cell: Cell) =>
  cell === NOWHERE ? 'into the pit' : `at ${cellName(terrain, cell)}`;

export const holdText = ({ rounds }: EventOf<'baseHeld'>) =>
  rounds
    ? `The attackers have held the base for ${counted(rounds, 'round')}`
    : 'The attackers lose their hold on the base';

export const alarmText = ({ cause }: EventOf<'alarmRaised'>) =>
  /^An? \w+$/.test(cause) ? `${cause} raises the alarm` : `${cause}, and the alarm is raised`;

export const piecesText = ({ terrain }: World, cells: readonly Cell[]) =>
  listed(
    Array.from(
      groupedBy(cells, (cell) => pieceAt(terrain, cell).name.toLowerCase()),
      ([name, some]) => `the ${name} at ${listed(some.map((cell) => cellName(terrain, cell)))}`,
    ),
  );

export const SCENARIO_LINES = {
  deedBegan: (event, world) => action({ fighter: event.fighter }, ` ${deedText(world, event)}`),
  groundMarked: unsaid,
  propPlaced: unsaid,
  propMoved({ fighter, how, cell }, world) {
    if (how === 'banked') return action({ fighter }, ' gets the loot home');
    const fumbled = how === 'dropped' && !isStanding(world, fighter);
    return fumbled ? action({ fighter }, ` drops the loot ${landingText(world, cell)}`) : undefined;
  },
  propDone: ({ prop, fighter }, { props }) =>
    DONE[props[prop].kind] ? action({ fighter }, DONE[props[prop].kind]) : undefined,
  checkpointPassed: (event, world) => action({ fighter: event.fighter }, ` ${checkpointText(world, event)}`),
  baseHeld: (event) => action(holdText(event)),
  breached: ({ fighter }) => action({ fighter }, ' breaches the base'),
  drew: ({ fighter, cracked }) => action({ fighter }, `${cracked ? ' cracks, and' : ''} draws: the stand-off is over`),
  carried: ({ fighter, carrier, how }) =>
    how === 'latched' ? action({ fighter }, ' clings to ', { fighter: carrier }) : undefined,
  alighted: (event, world) => action({ fighter: event.fighter }, ` ${alightingText(world, event)}`),
  stealthBegan: () => action('The attackers steal in, unspotted'),
  spotted: ({ fighter }) => action({ fighter }, ' is spotted'),
  alarmRaised: (event) => action(alarmText(event)),
  terrainSet({ cells, piece, cause }, world) {
    const { terrain, activation } = world;
    if (cause === 'smashed') return action(`Smashed to rubble: ${piecesText(world, cells)}`);
    if (cause === 'wreck') return action(`The wreck blocks ${cellName(terrain, cells[0])}`);
    if (cause === 'fire' && piece === 'F') return action(`Fires burn in ${counted(cells.length, 'place')}`);
    if (cause === 'door' && !activation?.attacked) return action(`The door at ${cellName(terrain, cells[0])} opens`);
  },
} satisfies Partial<EventTable<World, LogLine | undefined>>;
