import { type Order, refusalOf } from '../../battle/commands/handlers';
import { isStanding, natureOf } from '../../battle/queries/fighters';
import { isStationary } from '../../battle/queries/guns';
import type { Route } from '../../board/paths';
import { canStand } from '../../board/terrain';
import { afoot } from './arrival';
import { describeCell, hazardsOn, type Sighting, sightingsFrom } from './cellReport';
import type { Badge, CellPanel, DeedPanel, Guidance, Hover, Intent, Overlay } from './guidance';
import { targetBadges } from './guideAttack';
import { naturalUse } from './guideUse';
import { jumpOdds } from './jumpOdds';
import { notesAmong } from './notes';
import { pathOf } from './pathOf';
import type { Prospects } from './prospects';
import { gaitWord, lookNote, perilsOn, routeNotes } from './routeNotes';
import { threatsAt } from './threats';
import { watchedCells } from './watchZones';

export const sightingBadges = (sightings: readonly Sighting[]): Badge[] =>
  sightings.map(({ enemy, hurt, engaged, theirCover }) => ({
    fighter: enemy,
    hurt,
    cover: engaged ? 'melee' : theirCover,
    chosen: false,
  }));

/** How far the blue cells go. One who drives or flies with its attack in hand has no separate run. */
const easyReachOf = ({ table, fighter, walk, keeps }: Prospects) =>
  natureOf(table.world, fighter).moves ? keeps : walk;

const rangesByProspects = new WeakMap<Prospects, Record<'move' | 'jump', Overlay>>();

/** The same objects on every hover, so that the board need not redraw them. */
export function rangesOf(prospects: Prospects) {
  const { moves, jumps, table, fighter, uses } = prospects;
  const walk = easyReachOf(prospects);
  const within = (limit: number) => [...moves.values()].filter(({ cost }) => cost <= limit).map(({ cell }) => cell);
  const start = moves.size ? [table.world.position[fighter]] : [];
  const known = rangesByProspects.get(prospects);
  if (known) return known;
  const handles = uses.byHand.map(({ order }) => order.at).filter((cell) => naturalUse(prospects, { cell }));
  const watched = [...watchedCells(table, fighter).keys()];
  const ranges: Record<'move' | 'jump', Overlay> = {
    move: {
      areas: [
        { kind: 'run', cells: within(walk).length < moves.size ? [...start, ...moves.keys()] : [] },
        { kind: 'walk', cells: within(walk).length ? [...start, ...within(walk)] : [] },
      ],
      preferred: new Set([...moves.keys(), ...handles]),
      handles,
      watched: watched.filter((cell) => moves.has(cell)),
    },
    jump: {
      areas: [{ kind: 'risk', cells: [...jumps.keys()] }],
      preferred: new Set(jumps.keys()),
      watched: watched.filter((cell) => jumps.has(cell)),
    },
  };
  rangesByProspects.set(prospects, ranges);
  return ranges;
}

const JUMP_HELP: DeedPanel = {
  kind: 'deed',
  title: 'Jump',
  summary:
    'The red cells lie below an edge that this fighter can get to, or within a leap or a grapnel’s line if it has those. Pick one to see the way there, and what it may cost.',
  reasons: [],
  variants: [],
};

function adviceFor({ table, fighter, activation }: Prospects, keepsAttack: boolean) {
  if (!keepsAttack)
    return activation.attacked || !isStanding(table.world, fighter)
      ? 'Ends the activation.'
      : 'Ends the activation, with no attack.';
  const heavy = table.world.fighter[fighter].weapons.find((_, slot) => isStationary(table, fighter, slot));
  return heavy ? `Keeps the attack, but not with the ${heavy.name.toLowerCase()}.` : 'Keeps the attack.';
}

/** Walking, running, crawling or jumping to the hovered cell. */
export function guideMove(prospects: Prospects, intent: Intent, { cell, fighter: friend }: Hover): Guidance {
  const { table, fighter, activation, walk, keeps } = prospects;
  const { world } = table;
  const type = intent.action === 'jump' ? 'jump' : 'move';
  const ranges = rangesOf(prospects)[type];
  const resting = {
    overlay: ranges,
    badges: targetBadges(prospects, intent),
    panel: type === 'jump' ? JUMP_HELP : undefined,
  };
  if (cell === undefined) return resting;
  if (friend !== undefined && friend !== fighter) return { ...resting, click: { inspect: friend } };

  const order: Order = { type, fighter, to: cell };
  const jump = type === 'jump' ? prospects.jumps.get(cell) : undefined;
  const route: Route | undefined =
    type === 'jump' ? jump && { cell, cost: jump.cost, previous: jump.runUp } : prospects.moves.get(cell);
  const panel: CellPanel = { kind: 'cell', ...describeCell(table, cell), hazards: [] };
  if (!route) {
    const here = cell === world.position[fighter];
    const refusal = refusalOf(table, order) ?? '';
    const sightings = here
      ? sightingsFrom(table, fighter, cell, activation.spent > 0 && !activation.attacked)
      : undefined;
    const danger = here ? threatsAt(table, fighter, cell) : undefined;
    const cursor = { cell, kind: here && canStand(world.terrain, cell) ? 'walk' : 'refused' } as const;
    return {
      ...resting,
      overlay: { ...ranges, cursor, danger: danger && { ...danger, cell } },
      panel: {
        ...panel,
        sightings,
        danger,
        notes: notesAmong(here && lookNote(table, fighter, cell)),
        headline: here ? 'Stay' : undefined,
        refusal: here ? undefined : refusal,
      },
      click: here ? { inspect: fighter } : { refusal },
    };
  }

  const standing = isStanding(world, fighter);
  const running = route.cost > walk;
  const gait = route.cost <= easyReachOf(prospects) ? 'walk' : 'run';
  const keepsAttack = route.cost <= keeps && standing && !activation.attacked && jump?.how !== 'grapnel';
  const sightings = sightingsFrom(afoot(table, fighter), fighter, cell, keepsAttack, running);
  const hazards = hazardsOn(table, fighter, route);
  const danger = threatsAt(table, fighter, cell);
  const verb = gaitWord(table, fighter, cell, running);
  const deed = jump ? jumpOdds(table, fighter, jump) : { verb, headline: `${verb} ${route.cost}` };
  const advice = keepsAttack && gait === 'run' ? 'Keeps a shot from the hip.' : adviceFor(prospects, keepsAttack);
  return {
    overlay: {
      ...ranges,
      path: pathOf(world, fighter, route, jump ? 'risk' : gait),
      cursor: { cell, kind: jump ? 'risk' : gait },
      hazards: [...hazards.map((hazard) => hazard.cell), ...perilsOn(table, fighter, route, running)],
      danger: { ...danger, cell },
    },
    badges: sightingBadges(sightings),
    panel: { ...panel, ...deed, advice, sightings, hazards, danger, notes: routeNotes(table, fighter, route, running) },
    click: { order },
  };
}
