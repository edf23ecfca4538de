import { distance } from '../../art/geometry';
import { type Point, project, type Spot, unproject } from '../../art/projection';
import { turned } from '../../art/turning';
import type { CameraRig } from '../camera/CameraRig';
import { overBoard } from '../camera/framing';
import type { TerrainLayer } from '../terrain/TerrainLayer';
import type { Viewpoint } from '../Viewpoint';

export interface Turnable {
  view: Viewpoint;
  rig: CameraRig;
  terrainLayer: Pick<TerrainLayer, 'prepare' | 'show'>;
  /** In storeys, of whatever is seen at a point of the picture. */
  heightAt(point: Point): number;
  /** Does `cut`, which turns the viewpoint and the camera, and brings all else along. */
  turnWith(step: 1 | -1, cut: () => void): void;
}

/** Turns the view once the new one can be shown whole. Until then the old one stays, and more turns add up. */
export class Turntable {
  private wanted = 0;
  private step: 1 | -1 = 1;
  private waiting: (() => void)[] = [];
  /** On the board. It is kept while the camera stays on it, so that turning back gives the very same view. */
  private pivot: Spot | undefined;

  constructor(private readonly stage: Turnable) {}

  turn(step: 1 | -1) {
    this.wanted = (this.wanted + step + 4) % 4;
    this.step = step;
    return new Promise<void>((done) => this.waiting.push(done));
  }

  /** The new view is baked at any time, but shown only when the stage is `free`. */
  advance(free: boolean) {
    if (!this.waiting.length) return;
    const { wanted, stage } = this;
    const { view, rig, terrainLayer } = stage;
    if (wanted !== view.quarter) {
      const from = rig.middle;
      const to = overBoard(view.terrain, wanted, project(turned(view.terrain, wanted, this.pivotAt(from))));
      if (!terrainLayer.prepare(wanted, { x: to.x - from.x, y: to.y - from.y }) || !free) return;
      stage.turnWith(this.step, () => {
        view.quarter = wanted;
        rig.lookAt(to);
      });
    }
    terrainLayer.show(wanted);
    this.release();
  }

  release() {
    for (const done of this.waiting.splice(0)) done();
  }

  private pivotAt(middle: Point) {
    const { view, heightAt } = this.stage;
    const last = this.pivot && project(view.toView(this.pivot));
    if (!this.pivot || !last || distance(middle, last) > 1)
      this.pivot = view.toBoard(unproject(middle, heightAt(middle)));
    return this.pivot;
  }
}
