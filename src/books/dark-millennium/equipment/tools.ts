// Ways up, and ways through.

import { surveyFor } from '../../../ai/ground/survey';
import type { Ability } from '../../../battle/abilities/ability';
import { whyNotStop } from '../../../battle/commands/moving';
import { breaksUnder, destroy } from '../../../battle/hazards/breaking';
import { occupantOf, standingEnemiesOf } from '../../../battle/queries/fighters';
import { lineBetween } from '../../../battle/queries/sight';
import { reveal } from '../../../battle/stealth/alarm';
import { springWatchesOnLanding } from '../../../battle/systems/travel';
import { RUN, type World } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { dropsFrom, ledgesAbove } from '../../../board/drops';
import { walkingCosts } from '../../../board/paths';
import { type Cell, canStand, NOWHERE, pieceAt, SIDES, shifted } from '../../../board/terrain';
import type { Traits } from '../../../traits/trait';
import { canClimb } from '../../aims';

/** Nothing on a board stands up to this Strength. */
const BEAM = 10;
/** To the computer: a gap that saves more than a run. */
const SHORT_CUT = 0.15;
const GRAPNEL_CELLS = 15;

const pieceName = ({ terrain }: World, at: Cell) => pieceAt(terrain, at).name.toLowerCase();

const cutting: Ability = {
  takes: 'attack',
  aims: ({ world: { terrain, position } }, fighter) =>
    SIDES.map(([dx, dy]) => ({ at: shifted(terrain, position[fighter], dx, dy) })).filter(
      ({ at }) => at !== NOWHERE && breaksUnder(terrain, at, BEAM),
    ),
  words: ({ world }, { at }) => ({
    title: `Cut the ${pieceName(world, at)} at ${cellName(world.terrain, at)}`,
    text: `turns a cutting beam on the ${pieceName(world, at)}`,
  }),
  forecast: (_, { at }) => ({ chances: [{ name: 'to cut through', value: 1 }], cells: [at] }),
  worth(table, { fighter, at }) {
    const { terrain, position } = table.world;
    const enemies = standingEnemiesOf(table.world, fighter);
    if (enemies.some((enemy) => lineBetween(table, fighter, enemy))) return 0;
    const gapFrom = (cell: Cell) => Math.min(...enemies.map((enemy) => walkingCosts(terrain, position[enemy])[cell]));
    const beyond = SIDES.map(([dx, dy]) => shifted(terrain, at, dx, dy)).filter((cell) => canStand(terrain, cell));
    return beyond.some((cell) => gapFrom(position[fighter]) - gapFrom(cell) > RUN) ? SHORT_CUT : 0;
  },
  run: (turn, { fighter, at }) => destroy(turn, fighter, [at]),
};

const lifting: Ability = {
  takes: 'move',
  quiet: true,
  aims({ world }, fighter) {
    const { terrain } = world;
    const here = world.position[fighter];
    if (!canClimb(world, fighter)) return [];
    const below = dropsFrom(terrain, here).flatMap(({ landing, storeys }) => (storeys === 1 ? landing : []));
    return [...ledgesAbove(terrain, here), ...below].filter((at) => at !== NOWHERE).map((at) => ({ at }));
  },
  check: ({ world }, { fighter, at }) => whyNotStop(world, fighter, at),
  words: ({ world }, { at }) => ({ title: `Float to ${cellName(world.terrain, at)}`, text: 'thumbs the lifter' }),
  forecast: (_, { at }) => ({ chances: [], cells: [at] }),
  worth(table, { fighter, at }) {
    const survey = surveyFor(table, fighter, Boolean(table.world.activation?.attacked));
    const [there, here] = [at, table.world.position[fighter]].map(
      (cell) => survey.position(cell) + survey.attackFrom(cell),
    );
    return there - here;
  },
  run(turn, { fighter, at }) {
    const lurker = occupantOf(turn.world, at);
    if (lurker !== undefined) return reveal(turn, lurker);
    turn.emit({ type: 'sprang', fighter, to: at, how: 'float', cost: 0 });
    springWatchesOnLanding(turn, fighter);
  },
};

export const TOOLS: Traits = {
  'cutting-beam': {
    name: 'Cutting beam',
    summary: 'In place of an attack, it reduces a wall, a door or any other breakable scenery beside it to rubble.',
    ability: cutting,
  },
  lifter: {
    name: 'Lifter',
    summary: 'In place of a move, it floats one storey up to an edge beside it, or down from one, with no test.',
    ability: lifting,
  },
  'long-grapnel': {
    name: 'Grapnel',
    summary: `Instead of attacking, hauls its user to a higher cell in plain sight within ${GRAPNEL_CELLS} cells.`,
    feat: (feat) => feat === 'grapnel',
    hauls: GRAPNEL_CELLS,
  },
};
