// Pointers to the objectives of whoever has the move. One that is off the screen waits at its edge.
import { type Cell, distance } from '../../../../board/terrain';
import { beaconsFor } from '../../../../present/progress';
import { Icon } from '../../../common/Icon';
import { useBridge } from '../../context';

/** Any other has a sign of its own on the board, and needs pointing to only while that is out of view. */
const UNMARKED = ['checkpoint', 'exit', 'base'];

export function Beacons() {
  const { session, helm } = useBridge();
  const world = session.world.value;
  const actor = helm.actor.value;
  if (actor === undefined) return null;
  const here = world.position[actor];
  const gap = (cell: Cell) => distance(world.terrain, here, cell);
  return beaconsFor(world, actor).map(({ emblem, cells, figure }) => {
    const [cell] = cells.toSorted((a, b) => gap(a) - gap(b));
    if (cell === undefined || cell === here) return null;
    return (
      <div
        key={`${emblem} ${cell}`}
        data-anchor="beacon"
        data-at={cell}
        data-always={UNMARKED.includes(emblem) || undefined}
      >
        <div class="beacon display">
          <Icon name={emblem} />
          {figure}
        </div>
      </div>
    );
  });
}
