import { nameOf, standingEnemiesOf } from '../../../battle/queries/fighters';
import { mountOf } from '../../../battle/riding/queries';
import type { FighterId, World } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { type Cell, distance, floorAt, NOWHERE, pieceAt, SIDES, shifted, storeyOf } from '../../../board/terrain';
import type { Species } from '../../../content/look';
import { checkpointText } from '../../log/scenarioLines';
import type { Beat, BeatOf } from '../beats';
import { aftermathOf, sufferingOf } from './harm';
import { type Clause, placeOf, some, type Teller } from './telling';

/** A move of fewer cells than this towards or away from the enemy is neither an advance nor a retreat. */
const SIDESTEP = 1.5;

/** A move that follows only these is not told with "then". */
const PRELUDES: readonly string[] = ['activated', 'spotted', 'alarmRaised'];

const VERBS = {
  walk: {
    nearer: ['advances to', 'moves up to', 'works forward to', 'closes in to', 'pushes on to'],
    level: ['moves to', 'shifts to', 'steps across to', 'edges over to'],
    further: ['falls back to', 'backs off to', 'gives ground to'],
  },
  run: {
    nearer: ['runs to', 'dashes forward to', 'races up to', 'hurries on to', 'pelts forward to'],
    level: ['runs to', 'darts across to', 'cuts across to'],
    further: ['runs back to', 'pulls back at a run to'],
  },
};

const WAYS = {
  drive: ['drives to', 'roars along to', 'tears across to'],
  fly: ['flies to', 'wings over to', 'flaps across to'],
  tunnel: ['tunnels to', 'burrows along to', 'digs through to'],
};
const CREEPINGS: Partial<Record<Species, string>> = {
  'giant-rat': 'scurries',
  'wolf-spider': 'scuttles',
  milliasaur: 'slithers',
  'plague-zombie': 'shambles',
  domestalker: 'stalks',
  'mutant-brute': 'lumbers',
  servitor: 'plods',
  hivepounder: 'lumbers',
  'gigantic-beast': 'lumbers',
  'tiny-beast': 'scampers',
  'small-beast': 'bounds',
  'cyber-mastiff': 'lopes',
};

function checkpointsIn({ events, world }: Beat, subject: FighterId): Clause[] {
  return events
    .filter((event) => event.type === 'checkpointPassed')
    .map((event, passed) => {
      const passes = [...world.passes, ...Array<FighterId>(passed).fill(subject)];
      return { subject, text: checkpointText({ ...world, passes }, event), open: true };
    });
}

function bearingOf(world: World, id: FighterId, to: Cell) {
  const enemies = standingEnemiesOf(world, id).map((enemy) => world.position[enemy]);
  const gap = (from: Cell) => Math.min(...enemies.map((enemy) => distance(world.terrain, from, enemy)));
  const gained = gap(world.position[id]) - gap(to);
  return gained > SIDESTEP ? 'nearer' : gained < -SIDESTEP ? 'further' : 'level';
}

function landmarkAt({ terrain }: World, cell: Cell) {
  const [here, floor] = [pieceAt(terrain, cell), floorAt(terrain, cell)];
  if (here.cover) return `, in the ${here.name.toLowerCase()}`;
  if (floor.id === 'sludge') return ', knee-deep in sludge';
  const near = SIDES.map(([dx, dy]) => pieceAt(terrain, shifted(terrain, cell, dx, dy))).find(({ cover }) => cover);
  if (near) return `, by the ${near.name.toLowerCase()}`;
  return floor.id === 'grating' ? ', on the catwalk' : '';
}

export const tellMove: Teller<'moved'> = (beat, setting) => {
  const { opening, world } = beat;
  const subject = opening.fighter;
  const mount = opening.gait === 'hurled' ? undefined : mountOf(world, subject);
  return [
    ...(mount === undefined ? [] : [{ subject, text: `gets down from ${nameOf(world, mount)}`, open: true }]),
    ...checkpointsIn(beat, subject),
    ...tellJourney(beat, setting),
  ];
};

const tellJourney: Teller<'moved'> = ({ opening: { fighter: subject }, events, world }, { voice, earlier, later }) => {
  const moves = events.filter((event) => event.type === 'moved');
  const { gait, path } = moves[moves.length - 1];
  const to = path[path.length - 1];
  const place = cellName(world.terrain, to);
  const before = earlier.filter(({ opening }) => opening.type === 'moved' && opening.fighter === subject);
  if (gait === 'hurled') return [{ subject, text: `is hurled to ${place}` }];
  if (gait === 'charge') {
    const fight = later.find(({ opening }) => opening.type === 'fought') as BeatOf<'fought'> | undefined;
    if (before.some(({ opening }) => opening.type === 'moved' && opening.gait === 'charge'))
      return [{ subject, text: `charges on to ${place}`, open: true }];
    if (
      !fight &&
      later.some(
        ({ opening }) => opening.type === 'caught' && opening.fighter === subject && opening.target !== subject,
      )
    )
      return [{ subject, text: `steals up to ${place}` }];
    if (!fight) return [{ subject, text: `charges as far as ${place}` }];
    // One side's view may not know where the target is until the fight begins.
    const { target } = fight.opening;
    const foe = `${nameOf(world, target)} at ${placeOf(fight.world, target)}`;
    const verb = voice('charge', ['charges', 'charges headlong into', 'charges in on']);
    return [{ subject, text: `${verb} ${foe}`, open: true }];
  }
  const climb = storeyOf(world.terrain, to) - storeyOf(world.terrain, world.position[subject]);
  const verb = () => {
    if (gait === 'crawl') return voice('crawl', ['crawls to', 'inches along the floor to']);
    if (gait === 'stagger') return voice('stagger', ['staggers to', 'reels, screaming, to']);
    if (gait === 'panic') return voice('panic', ['bolts for cover at', 'scrambles for cover at']);
    if (gait === 'drive' || gait === 'fly' || gait === 'tunnel') return voice(gait, WAYS[gait]);
    const { species } = world.fighter[subject].look;
    const creeping = species && CREEPINGS[species];
    if (creeping) return `${creeping} to`;
    if (climb > 0) return voice('up', ['climbs to', 'takes the ladder up to', 'clambers up to']);
    if (climb < 0) return voice('descent', ['climbs down to', 'takes the ladder down to']);
    if (before.length) return gait === 'run' ? 'runs on to' : 'carries on to';
    const bearing = bearingOf(world, subject, to);
    return voice(gait + bearing, VERBS[gait][bearing]);
  };
  return [
    {
      subject,
      text: `${verb()} ${place}`,
      open: true,
      sequel: gait !== 'panic' && !before.length && earlier.some((beat) => !PRELUDES.includes(beat.opening.type)),
      coda: landmarkAt(world, to),
    },
  ];
};

export const tellSpring: Teller<'sprang'> = ({ opening: { fighter, to, how }, world }) => [
  {
    subject: fighter,
    text: `${{ leap: 'leaps the gap', grapnel: 'goes up a grapnel line', float: 'floats' }[how]} to ${cellName(world.terrain, to)}`,
    open: true,
  },
];

export const tellFall: Teller<'fell'> = (beat, { voice }) => {
  const { fighter: subject, landing, storeys, cost } = beat.opening;
  const rest = aftermathOf(beat, voice, [subject]);
  if (landing === NOWHERE) return [{ subject, text: 'tumbles into the pit, Out of Action', sequel: true }, ...rest];
  const drop = `${some(storeys, 'storey')} to ${cellName(beat.world.terrain, landing)}`;
  const hurt = beat.changes.some(({ fighter }) => fighter === subject);
  if (cost && !hurt) return [{ subject, text: `jumps down ${drop}`, open: true }, ...rest];
  const verb = cost ? 'jumps down' : voice('fall', ['falls', 'topples']);
  return [...sufferingOf(beat, subject, voice, { text: `${verb} ${drop}`, sequel: true }), ...rest];
};
