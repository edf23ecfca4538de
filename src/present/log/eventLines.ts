import { type BattleEvent, consult, type EventTable } from '../../battle/events';
import { enemiesOf, inContact, isOnBoard } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { NOWHERE } from '../../board/terrain';
import { verdictOf } from '../result';
import { COVER_WORDS, counted, listed, modeName } from '../wording';
import type { LogLine, Phrase } from './logLine';
import { rollLine } from './rollLines';

const heading = (text: string): LogLine => ({ kind: 'heading', words: [text] });
const action = (...words: Phrase[]): LogLine => ({ kind: 'action', words });
const unsaid = () => undefined;
const engagesAnyone = (world: World, id: FighterId) =>
  isOnBoard(world, id) && enemiesOf(world, id).some((enemy) => inContact(world, id, enemy));
const weaponName = (world: World, fighter: FighterId, slot: number) =>
  world.fighter[fighter].weapons[slot].name.toLowerCase();

const GAITS = { walk: 'walks', run: 'runs', charge: 'charges', crawl: 'crawls', panic: 'runs for cover' };
const SHOTS = { watch: ' fires from watch at ', charge: ' fires overwatch at ', aimed: ' shoots ' };
const EXITS = { out: ' is Out of Action', fled: ' flees the battle', withdrew: ' withdraws' };
const RETREATS = { bottled: ' bottle out', nobodyStanding: ' have nobody standing', chose: ' retreat' };

/** Each is given the world as it was before the event. */
const LINES: EventTable<World, LogLine | undefined> = {
  placed: unsaid,
  deploymentBegan: ({ side }) => action({ side }, ' deploy'),
  orderSet: ({ order }) =>
    action('Order: ', ...order.flatMap((fighter, place) => [...(place ? [', '] : []), { fighter }])),
  roundBegan: ({ round }) => heading(`Round ${round}`),
  activated: unsaid,
  armed: ({ fighter, held }, world) =>
    action({ fighter }, ` readies ${listed(held.map((slot) => weaponName(world, fighter, slot))) || 'bare hands'}`),
  moved: ({ fighter, path, gait }, { terrain, activation }) =>
    action(
      { fighter },
      ` ${GAITS[gait]} ${activation?.spent ? 'on to' : 'to'} ${cellName(terrain, path[path.length - 1])}`,
    ),
  fell: ({ fighter, landing, storeys, cost }, { terrain }) =>
    action(
      { fighter },
      landing === NOWHERE
        ? ' goes over the edge'
        : ` ${cost ? 'jumps' : 'falls'} ${counted(storeys, 'storey')} to ${cellName(terrain, landing)}`,
    ),
  shot({ fighter, target, slot, mode, range, cover, reaction }, world) {
    const weapon = world.fighter[fighter].weapons[slot];
    const detail = `${weapon.name}, ${`${modeName(weapon, mode)}, ${range} range, ${COVER_WORDS[cover]}`.toLowerCase()}`;
    return { ...action({ fighter }, SHOTS[reaction ?? 'aimed'], { fighter: target }), detail };
  },
  fought: ({ fighter, target }) => action({ fighter }, ' fights ', { fighter: target }),
  finishedOff: ({ fighter, target }) => action({ fighter }, ' finishes off ', { fighter: target }),
  rolled: (roll, world) => rollLine(roll, roll.purpose === 'wound' && engagesAnyone(world, roll.fighter)),
  bodyChanged: ({ fighter, body }, world) =>
    world.body[fighter].state === 'down' && body.state === 'standing' ? action({ fighter }, ' gets up') : undefined,
  left: ({ fighter, how }) => (how === 'retreated' ? undefined : action({ fighter }, EXITS[how])),
  jammed: ({ fighter, slot }, world) =>
    action({ fighter }, `'s ${weaponName(world, fighter, slot)} is out for the battle`),
  watchSet: ({ fighter, slot }, world) =>
    action({ fighter }, ` stands watch with the ${weaponName(world, fighter, slot)}`),
  watchEnded: unsaid,
  disengaged: unsaid,
  nerveChanged: ({ fighter, broken }, world) =>
    world.nerve[fighter].broken && !broken ? action({ fighter }, ' stops hiding') : undefined,
  activationEnded: ({ fighter }, { activation, watch, nerve, position }) =>
    activation &&
    !(
      activation.spent ||
      activation.attacked ||
      watch[fighter] ||
      nerve[fighter].broken ||
      position[fighter] === NOWHERE
    )
      ? action({ fighter }, ' stays put')
      : undefined,
  roundEnded: unsaid,
  sideRetreated: ({ side, reason }) => action({ side }, RETREATS[reason]),
  battleEnded: (result, world) => heading(verdictOf(world, result).headline),
};

export const logLineOf = (event: BattleEvent, before: World) => consult(LINES, event, before);
