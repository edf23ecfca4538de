// What the player is holding and pointing at, and the stroke that is under way. Mouse, touch and keys all drive this.
import { batch, computed, signal } from '@preact/signals';
import type { Fault } from '../../../board/level';
import { type Cell, canStand, cellAt, NOWHERE, type Terrain } from '../../../board/terrain';
import type { Drawing } from './Drawing';
import { atBothEnds, erased, paintAt, painted, twinOf } from './edits';
import { BUILDING, type Paint } from './paints';
import { lineOf, patchAround, rectangleOf } from './shapes';

export type ToolId = 'brush' | 'line' | 'rectangle' | 'fill' | 'pick' | 'sight' | 'pan';

/** Unlike a cell's number, it outlasts a change in the board's size. */
export interface Place {
  x: number;
  y: number;
  storey: number;
}

interface Stroke {
  /** The terrain that it was begun on. */
  terrain: Terrain;
  from: Cell;
  to: Cell;
  cells: Cell[];
  erasing: boolean;
}

export class Hand {
  readonly tool = signal<ToolId>('brush');
  readonly paint = signal(BUILDING);
  readonly erasing = signal(false);
  readonly mirrored = signal(false);
  readonly chosenStorey = signal(0);
  readonly storey = computed(() => Math.min(this.chosenStorey.value, this.terrain.storeys - 1));
  readonly pointer = signal<Omit<Place, 'storey'> | undefined>(undefined);
  readonly cursor = computed(() =>
    this.cellOf(this.pointer.value && { ...this.pointer.value, storey: this.storey.value }),
  );
  readonly lookout = signal<Place | undefined>(undefined);
  readonly probe = computed(() => this.cellOf(this.lookout.value));
  /** The fault or finding whose cells are lit. */
  readonly spotlight = signal<Fault | undefined>(undefined);
  private readonly begun = signal<Stroke | undefined>(undefined);
  /** An undo in mid-stroke ends it. */
  readonly stroke = computed(() => (this.begun.value?.terrain === this.terrain ? this.begun.value : undefined));
  /** The cells that the stroke would change. */
  readonly touched = computed(() => {
    const cells = this.stroke.value?.cells ?? [];
    return this.mirrored.value ? [...new Set([...cells, ...cells.map((cell) => twinOf(this.terrain, cell))])] : cells;
  });

  constructor(private readonly drawing: Drawing) {}

  take(tool: ToolId) {
    this.cancel();
    this.tool.value = tool;
  }

  dip(paint: Paint) {
    batch(() => {
      this.paint.value = paint;
      this.erasing.value = false;
      if (['pick', 'sight', 'pan'].includes(this.tool.value)) this.take('brush');
    });
  }

  goToStorey(storey: number) {
    this.cancel();
    this.chosenStorey.value = Math.max(0, Math.min(storey, this.terrain.storeys - 1));
  }

  /** A stroke that is dragged off the board follows its edge. */
  pointAt(x: number, y: number) {
    const stroke = this.stroke.value;
    const within = (place: number, size: number) => (stroke ? Math.max(0, Math.min(place, size - 1)) : place);
    const at = { x: within(x, this.terrain.width), y: within(y, this.terrain.height) };
    if (at.x === this.pointer.value?.x && at.y === this.pointer.value.y) return;
    batch(() => {
      this.pointer.value = at;
      if (stroke) this.extend(stroke, this.cursor.value);
    });
  }

  press(erasing = false) {
    const [from, { terrain }] = [this.cursor.value, this];
    if (from === NOWHERE || this.tool.value === 'pan') return;
    this.extend({ terrain, from, to: from, cells: [], erasing: erasing || this.erasing.value }, from);
  }

  release() {
    const [stroke, sketch, paint] = [this.stroke.value, this.drawing.sketch.value, this.paint.value];
    if (!stroke) return;
    batch(() => {
      this.cancel();
      if (this.tool.value === 'pick') return this.dip(paintAt(sketch, stroke.to));
      const change = stroke.erasing ? erased : painted;
      if (!stroke.cells.length) return;
      this.drawing.change(
        this.mirrored.value ? atBothEnds(change, sketch, stroke.cells, paint) : change(sketch, stroke.cells, paint),
      );
    });
  }

  cancel() {
    this.begun.value = undefined;
  }

  private get terrain(): Terrain {
    return this.drawing.sketch.value.terrain;
  }

  private cellOf(place?: Place): Cell {
    return place ? cellAt(this.terrain, place.x, place.y, place.storey) : NOWHERE;
  }

  private extend(stroke: Stroke, to: Cell) {
    const { terrain, from } = stroke;
    const shapes: Partial<Record<ToolId, () => Cell[]>> = {
      brush: () => [...new Set([...stroke.cells, ...lineOf(terrain, stroke.to, to)])],
      line: () => lineOf(terrain, from, to),
      rectangle: () => rectangleOf(terrain, from, to),
      fill: () => patchAround(terrain, to),
    };
    const [tool, pointer] = [this.tool.value, this.pointer.value];
    if (tool === 'sight' && canStand(terrain, to))
      this.lookout.value = pointer && { ...pointer, storey: this.storey.value };
    this.begun.value = { ...stroke, to, cells: shapes[tool]?.() ?? [] };
  }
}
