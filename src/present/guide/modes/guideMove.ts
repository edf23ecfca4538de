import { type Order, refusalOf } from '../../../battle/commands/handlers';
import { isStanding, natureOf } from '../../../battle/queries/fighters';
import { isStationary } from '../../../battle/queries/guns';
import type { Route } from '../../../board/paths';
import { canStand } from '../../../board/terrain';
import { remember } from '../../remember';
import { describeCell, hazardsOn, type Sighting } from '../cellReport';
import type { Badge, CellPanel, DeedPanel, Guidance, Hover, Intent, Overlay } from '../guidance';
import { notesAmong } from '../notes';
import { jumpOdds } from '../odds/jumpOdds';
import { standAfter } from '../outlook';
import { pathOf } from '../pathOf';
import type { Prospects } from '../prospects';
import { gaitWord, lookNote, perilsOn, routeNotes } from '../routeNotes';
import { watchedAmong } from '../watchZones';
import { targetBadges } from './guideAttack';
import { naturalUse } from './guideUse';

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
export const rangesOf = (prospects: Prospects) => remember(rangesByProspects, prospects, () => drawRanges(prospects));

function drawRanges(prospects: Prospects): Record<'move' | 'jump', Overlay> {
  const { moves, jumps, table, fighter, uses } = prospects;
  const walk = easyReachOf(prospects);
  const within = (limit: number) => [...moves.values()].filter(({ cost }) => cost <= limit).map(({ cell }) => cell);
  const start = moves.size ? [table.world.position[fighter]] : [];
  const handles = uses.byHand.map(({ order }) => order.at).filter((cell) => naturalUse(prospects, { cell }));
  return {
    move: {
      areas: [
        { kind: 'run', cells: within(walk).length < moves.size ? [...start, ...moves.keys()] : [] },
        { kind: 'walk', cells: within(walk).length ? [...start, ...within(walk)] : [] },
      ],
      preferred: new Set([...moves.keys(), ...handles]),
      handles,
      watched: watchedAmong(table, fighter, [...moves.keys()]),
    },
    jump: {
      areas: [{ kind: 'risk', cells: [...jumps.keys()] }],
      preferred: new Set(jumps.keys()),
      watched: watchedAmong(table, fighter, [...jumps.keys()]),
    },
  };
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
  const { table, fighter, walk, foresee } = prospects;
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
    const outlook = here ? foresee(table, fighter, standAfter(prospects)) : undefined;
    const cursor = { cell, kind: here && canStand(world.terrain, cell) ? 'walk' : 'refused' } as const;
    return {
      ...resting,
      overlay: { ...ranges, cursor, danger: outlook && { ...outlook.danger, cell } },
      panel: {
        ...panel,
        ...outlook,
        awaited: here && !outlook,
        notes: notesAmong(here && lookNote(table, fighter, cell)),
        headline: here ? 'Stay' : undefined,
        refusal: here ? undefined : refusal,
      },
      click: here ? { inspect: fighter } : { refusal },
    };
  }

  const running = route.cost > walk;
  const gait = route.cost <= easyReachOf(prospects) ? 'walk' : 'run';
  const stand = jump?.how === 'grapnel' ? { cell } : standAfter(prospects, route);
  const keepsAttack = Boolean(stand.walking);
  const outlook = foresee(table, fighter, stand);
  const hazards = hazardsOn(table, fighter, route);
  const verb = gaitWord(table, fighter, cell, running);
  const deed = jump ? jumpOdds(table, fighter, jump) : { verb, headline: `${verb} ${route.cost}` };
  const advice = keepsAttack && gait === 'run' ? 'Keeps a shot from the hip.' : adviceFor(prospects, keepsAttack);
  return {
    overlay: {
      ...ranges,
      path: pathOf(world, fighter, route, jump ? 'risk' : gait),
      cursor: { cell, kind: jump ? 'risk' : gait },
      hazards: [...hazards.map((hazard) => hazard.cell), ...perilsOn(table, fighter, route, running)],
      danger: outlook && { ...outlook.danger, cell },
    },
    badges: sightingBadges(outlook?.sightings ?? []),
    panel: {
      ...panel,
      ...deed,
      ...outlook,
      awaited: !outlook,
      advice,
      hazards,
      notes: routeNotes(table, fighter, route, running),
    },
    click: { order },
  };
}
