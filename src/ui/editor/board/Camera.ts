// How the board is looked at: as a plan or as in battle, from which corner, and how closely.
import { batch, signal } from '@preact/signals';
import { clamp } from '../../../art/numbers';
import { type Point, project, STOREY_PX } from '../../../art/projection';
import { turned } from '../../../art/turning';
import type { Terrain } from '../../../board/terrain';

import { projectionOf } from './projectionOf';

/** A plan's cell, in pixels of the picture. */
const PLAN_CELL = 64;
const ZOOM = { least: 0.04, most: 1.6 };
/** Screen pixels around a fitted board, for its rulers. */
const MARGIN = 24;
/** And more above it, for the buttons there. */
const HEADROOM = 28;

export type View = 'game' | 'plan';

export class Camera {
  readonly view = signal<View>('game');
  /** The storeys above the one being painted are shown too. */
  readonly uncut = signal(false);
  readonly quarter = signal(0);
  readonly size = signal({ width: 1, height: 1 });
  /** The point of the picture at the middle of the screen. */
  readonly shot = signal({ x: 0, y: 0, zoom: 1 });
  /** Until the player moves it, it keeps the whole board in view. */
  fitted = true;

  constructor(private readonly terrain: () => Terrain) {}

  get pictureToScreen() {
    const [{ x, y, zoom }, { width, height }] = [this.shot.value, this.size.value];
    return new DOMMatrix([zoom, 0, 0, zoom, width / 2 - x * zoom, height / 2 - y * zoom]);
  }

  /** Takes one storey's cells, as unit squares, to the screen. */
  boardToScreen(storey: number) {
    return this.pictureToScreen.multiply(this.boardToPicture(storey));
  }

  placeUnder(point: Point, storey: number): Point {
    const { x, y } = this.boardToScreen(storey).inverse().transformPoint(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  fit() {
    const { width, height } = this.terrain();
    const corners = [0, width].flatMap((x) => [0, height].map((y) => this.boardToPicture(0).transformPoint({ x, y })));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const walls = this.view.value === 'game' ? STOREY_PX * 2 : 0;
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys) - walls, Math.max(...ys)];
    const room = { ...this.size.value, height: this.size.value.height - HEADROOM };
    const zoom = clamp(
      Math.min((room.width - MARGIN * 2) / (right - left), (room.height - MARGIN * 2) / (bottom - top)),
      ZOOM.least,
      ZOOM.most,
    );
    this.shot.value = { x: (left + right) / 2, y: (top + bottom - HEADROOM / zoom) / 2, zoom };
    this.fitted = true;
  }

  look(view: View) {
    this.keepingPlace(() => {
      this.view.value = view;
    });
  }

  turn(step: 1 | -1) {
    if (this.view.value === 'plan') return;
    this.keepingPlace(() => {
      this.quarter.value = (this.quarter.value + step + 4) % 4;
    });
  }

  /** Moves the picture by so many screen pixels, and zooms it about a point of the screen. */
  move(by: Point, factor = 1, anchor?: Point) {
    const [before, { width, height }] = [this.shot.value, this.size.value];
    const zoom = clamp(before.zoom * factor, ZOOM.least, ZOOM.most);
    const off = anchor ? { x: anchor.x - width / 2, y: anchor.y - height / 2 } : { x: 0, y: 0 };
    const along = (axis: keyof Point) => before[axis] + (off[axis] - by[axis]) / before.zoom - off[axis] / zoom;
    this.fitted = false;
    this.centreOn(
      this.boardToPicture(0)
        .inverse()
        .transformPoint({ x: along('x'), y: along('y') }),
      0,
      zoom,
    );
  }

  /** Moves only if the cell is off the screen, or nearly. */
  reveal(place: Point, storey: number) {
    const middle = { x: place.x + 0.5, y: place.y + 0.5 };
    const { x, y } = this.boardToScreen(storey).transformPoint(middle);
    const { width, height } = this.size.value;
    if (Math.min(x, y, width - x, height - y) > MARGIN) return;
    this.fitted = false;
    this.centreOn(middle, storey);
  }

  private boardToPicture(storey: number) {
    if (this.view.value === 'plan') return new DOMMatrix().scale(PLAN_CELL);
    return projectionOf((x, y) => project(turned(this.terrain(), this.quarter.value, { x, y, storey })));
  }

  /** It never strays so far that the board is lost. */
  private centreOn(place: Point, storey: number, zoom = this.shot.value.zoom) {
    const { width, height, storeys } = this.terrain();
    const slack = storeys * 2;
    const near = { x: clamp(place.x, -slack, width + slack), y: clamp(place.y, -slack, height + slack) };
    const { x, y } = this.boardToPicture(storey).transformPoint(near);
    this.shot.value = { x, y, zoom };
  }

  private keepingPlace(change: () => void) {
    const { x, y } = this.shot.value;
    const place = this.boardToPicture(0).inverse().transformPoint({ x, y });
    batch(() => {
      change();
      if (this.fitted) this.fit();
      else this.centreOn(place, 0);
    });
  }
}
