import { alpha, PALETTE } from '../../../art/paint';
import type { Point } from '../../../art/projection';
import { type Cell, SIDES, shifted, storeyOf, type Terrain, xOf, yOf } from '../../../board/terrain';

/** Draws on the cells of one storey, in either view. Cells of other storeys are left out. */
export class Pen {
  constructor(
    private readonly brush: CanvasRenderingContext2D,
    private readonly terrain: Terrain,
    private readonly storey: number,
    private readonly toScreen: DOMMatrix,
  ) {}

  /** The length of a cell's side on the screen. */
  get cellSize() {
    return Math.hypot(this.toScreen.a, this.toScreen.b);
  }

  get cells() {
    const count = this.terrain.width * this.terrain.height;
    return Array.from({ length: count }, (_, place) => this.storey * count + place);
  }

  fill(cells: readonly Cell[], colour: string) {
    this.onBoard(() => {
      const shape = new Path2D();
      for (const { x, y } of this.corners(cells)) shape.rect(x, y, 1, 1);
      this.brush.fillStyle = colour;
      this.brush.fill(shape);
    });
  }

  outline(cells: readonly Cell[], colour: string, width = 2) {
    const inside = new Set(cells);
    const edges = this.corners(cells).flatMap(({ cell, x, y }) =>
      SIDES.filter((side) => !inside.has(shifted(this.terrain, cell, ...side))).map(
        ([dx, dy]) => `M${x + 0.5 + (dx - dy) / 2},${y + 0.5 + (dy - dx) / 2}l${dy},${dx}`,
      ),
    );
    this.lines(edges.join(''), colour, width);
  }

  area(cells: readonly Cell[], colour: string, opacity: number) {
    this.fill(cells, alpha(colour, opacity));
    this.outline(cells, colour);
  }

  /** The path is in cells, and its width in screen pixels. */
  lines(path: string, colour: string, width: number) {
    const shape = new Path2D();
    shape.addPath(new Path2D(path), this.toScreen);
    Object.assign(this.brush, { strokeStyle: colour, lineWidth: width, lineCap: 'round' });
    this.brush.stroke(shape);
  }

  stamp(cells: readonly Cell[], pictureOf: (cell: Cell) => CanvasImageSource) {
    this.onBoard(() => {
      for (const { cell, x, y } of this.corners(cells)) this.brush.drawImage(pictureOf(cell), x, y, 1, 1);
    });
  }

  write(words: string, place: Point, colour: string, size: number) {
    const { x, y } = this.toScreen.transformPoint(place);
    Object.assign(this.brush, {
      font: `700 ${size}px "Barlow Condensed"`,
      textAlign: 'center',
      textBaseline: 'middle',
      lineJoin: 'round',
      lineWidth: size / 4,
      strokeStyle: PALETTE.ink,
      fillStyle: colour,
    });
    this.brush.strokeText(words, x, y);
    this.brush.fillText(words, x, y);
  }

  /** On whichever of the cells is nearest their middle. */
  label(cells: readonly Cell[], words: string, colour: string) {
    const corners = this.corners(cells);
    if (!corners.length) return;
    const mean = (axis: keyof Point) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    const middle = { x: mean('x'), y: mean('y') };
    const off = ({ x, y }: Point) => Math.hypot(x - middle.x, y - middle.y);
    const { x, y } = corners.reduce((best, corner) => (off(corner) < off(best) ? corner : best));
    this.write(words, { x: x + 0.5, y: y + 0.5 }, colour, Math.max(12, Math.min(20, this.cellSize * 0.6)));
  }

  private corners(cells: readonly Cell[]) {
    const { terrain } = this;
    return cells
      .filter((cell) => cell >= 0 && storeyOf(terrain, cell) === this.storey)
      .map((cell) => ({ cell, x: xOf(terrain, cell), y: yOf(terrain, cell) }));
  }

  private onBoard(draw: () => void) {
    const screen = this.brush.getTransform();
    this.brush.setTransform(screen.multiply(this.toScreen));
    draw();
    this.brush.setTransform(screen);
  }
}
