import { occupantOf, teamOf } from '../queries/fighters';
import { deployFrom } from '../systems/deployment';
import type { Handler } from './command';

export const deploy: Handler<'deploy'> = {
  check({ world }, { fighter, to }) {
    if (!world.zones[teamOf(world, fighter)].includes(to)) return 'That cell is outside the deployment zone.';
    const occupant = occupantOf(world, to) ?? fighter;
    if (world.side[occupant] !== world.side[fighter]) return 'An ally is standing there.';
  },
  run({ world, emit }, { fighter, to }) {
    const occupant = occupantOf(world, to);
    if (occupant !== undefined) emit({ type: 'placed', fighter: occupant, cell: world.position[fighter] });
    emit({ type: 'placed', fighter, cell: to });
  },
};

export const ready: Handler<'ready'> = {
  check: () => undefined,
  run: (turn, { fighter }) => deployFrom(turn, turn.world.side[fighter] + 1),
};
