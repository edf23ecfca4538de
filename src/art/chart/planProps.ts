// A scenario's props and grounds from above, in the square of ten units that a cell is drawn in.

import type { Setup } from '../../battle/setup';
import type { Ground, Prop, World } from '../../battle/world';
import type { Cell } from '../../board/terrain';
import { alpha, type Brush, line, PALETTE, path, quad, scoped } from '../paint';
import { propsOnBoard, teamColour } from '../props/onBoard';
import { paintEmblem } from '../props/pins';
import { PRIZE_GOLD } from '../terrain/themes';

const NAMES: Record<Prop['kind'] | Ground['kind'], string> = {
  loot: 'Loot',
  cache: 'Cache',
  site: 'Site to wreck',
  cage: 'Cage',
  checkpoint: 'Checkpoint',
  base: 'Base',
  exit: 'Way out',
};
const MOTIFS: Record<Ground['kind'], string> = {
  base: 'M1,9V7.6h2V9h1V7.6h2V9h1V7.6h2V9',
  exit: 'M1,3V1h2M7,1h2v2M9,7v2H7M3,9H1V7',
};

function paintProp(brush: Brush, kind: Prop['kind'], number: number) {
  path(brush, quad(0.5, 0.5, 9, 9), PALETTE.gloom, PRIZE_GOLD, 0.7);
  scoped(brush, () => {
    brush.transform(0.42, 0, 0, 0.42, 5, 5);
    paintEmblem(brush, kind, number);
  });
}

function paintGround(brush: Brush, setup: Setup, { kind, team }: Ground) {
  const colour = teamColour(setup.sides, team);
  path(brush, quad(0, 0, 10, 10), alpha(colour, 0.2));
  line(brush, MOTIFS[kind], colour, 0.5);
}

/** What lies on a cell's floor. */
export function paintGroundsOf(brush: Brush, setup: Setup, { grounds }: World, cell: Cell) {
  for (const ground of grounds) if (ground.cells.includes(cell)) paintGround(brush, setup, ground);
}

/** Those that are still to be dealt with. */
export const propPlansOf = ({ props }: World) =>
  propsOnBoard(props)
    .filter(({ done }) => !done)
    .map(({ kind, cell, number }) => ({
      cell,
      name: NAMES[kind],
      paint: (brush: Brush) => paintProp(brush, kind, number),
    }));

export const scenarioLegendOf = (setup: Setup, world: World) => [
  ...propPlansOf(world).filter(({ name }, place, all) => all.findIndex((other) => other.name === name) === place),
  ...world.grounds.map((ground) => ({
    name: `${NAMES[ground.kind]}, team ${ground.team + 1}`,
    paint: (brush: Brush) => paintGround(brush, setup, ground),
  })),
];
