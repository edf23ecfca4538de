import { natureOf, occupantOf, teamOf } from '../queries/fighters';
import { whyNotRide } from '../riding/queries';
import { deployFrom } from '../systems/deployment';
import type { FighterId, World } from '../world';
import type { Handler } from './command';

/** A fighter placed on a mount takes a seat. Anyone else changes places. */
const boards = (world: World, fighter: FighterId, occupant: FighterId) =>
  natureOf(world, occupant).seats && !natureOf(world, fighter).handless;

export const deploy: Handler<'deploy'> = {
  check({ world }, { fighter, to }) {
    if (!world.zones[teamOf(world, fighter)].includes(to)) return 'That cell is outside the deployment zone.';
    if (world.caged === fighter) return 'The prisoner is in the cage.';
    const occupant = occupantOf(world, to) ?? fighter;
    if (world.side[occupant] !== world.side[fighter]) return 'An ally is standing there.';
    if (boards(world, fighter, occupant)) return whyNotRide(world, fighter, occupant);
    if (occupant !== fighter && world.carrier[fighter] !== null) return 'Pick an empty cell, or another mount.';
  },
  run({ world, emit }, { fighter, to }) {
    const occupant = occupantOf(world, to);
    if (occupant !== undefined && boards(world, fighter, occupant))
      return emit({ type: 'carried', fighter, carrier: occupant, how: 'mounted' });
    if (occupant !== undefined) emit({ type: 'placed', fighter: occupant, cell: world.position[fighter] });
    emit({ type: 'placed', fighter, cell: to });
  },
};

export const ready: Handler<'ready'> = {
  check: () => undefined,
  run: (turn, { fighter }) => deployFrom(turn, turn.world.side[fighter] + 1),
};
