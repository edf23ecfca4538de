import { ladderEnds } from './paths';
import { isLineClear } from './sight';
import { AROUND, type Cell, canStand, perTerrain, pieceAt, shifted, type Terrain, xOf, yOf } from './terrain';

const contactsOf = perTerrain(({ floors }) => new Array<Cell[] | undefined>(floors.length));

/** Every cell from which a fighter is within arm's reach of this one. */
export function cellsInContact(terrain: Terrain, cell: Cell): readonly Cell[] {
  const contacts = contactsOf(terrain);
  contacts[cell] ??= AROUND.map(([dx, dy]) => shifted(terrain, cell, dx, dy))
    .filter((near) => canStand(terrain, near) && isLineClear(terrain, cell, near))
    .concat(ladderEnds(terrain, cell));
  return contacts[cell];
}

/** Whether the defender stands in cover, or a piece's corner juts between two diagonal neighbours. */
export function isAcrossObstacle(terrain: Terrain, attacker: Cell, defender: Cell) {
  const dx = xOf(terrain, defender) - xOf(terrain, attacker);
  const dy = yOf(terrain, defender) - yOf(terrain, attacker);
  const corners = dx && dy ? [shifted(terrain, attacker, dx, 0), shifted(terrain, attacker, 0, dy)] : [];
  return pieceAt(terrain, defender).cover > 0 || corners.some((corner) => pieceAt(terrain, corner).passage !== 'stand');
}
