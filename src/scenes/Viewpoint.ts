import { cellOf, centreOf, type Point, project, type Spot, unproject } from '../art/projection';
import { turned, unturned } from '../art/turning';
import type { Cell, Terrain } from '../board/terrain';

/** The corner that the board is seen from. Figures and scenery live in view space: the board's own, turned. */
export class Viewpoint {
  /** Quarter turns of the board, clockwise on the screen, from 0 to 3. */
  quarter = 0;

  constructor(public terrain: Terrain) {}

  toView(spot: Spot): Spot {
    return turned(this.terrain, this.quarter, spot);
  }

  toBoard(spot: Spot): Spot {
    return unturned(this.terrain, this.quarter, spot);
  }

  /** A cell's centre, in view space. */
  spotOf = (cell: Cell) => this.toView(centreOf(this.terrain, cell));

  /** A point of the picture on a cell's floor, measured in board cells from its centre. */
  pointIn(cell: Cell, dx = 0, dy = 0): Point {
    const { x, y, storey } = centreOf(this.terrain, cell);
    return project(this.toView({ x: x + dx, y: y + dy, storey }));
  }

  /** The cell of one storey under a point of the picture. */
  cellUnder(point: Point, storey: number): Cell {
    return cellOf(this.terrain, this.toBoard(unproject(point, storey)));
  }
}
