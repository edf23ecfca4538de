import type Phaser from 'phaser';
import { depth } from '../../art/projection';
import type { Overlay } from '../../present/guide/guidance';
import { areSame } from '../areSame';
import type { Figure } from '../figures/Figure';
import type { Viewpoint } from '../Viewpoint';
import { drawAreas, drawGuarded, drawWatched } from './areas';
import { drawMarks } from './marks';
import type { Pen } from './pen';

/** Ranges, paths and sights. It is told what is legal, and knows no rules. */
export class OverlayLayer {
  private readonly floors: Pen[];
  private readonly ghost: Pen;
  private readonly marks: Pen;
  private drawn: unknown[] = [];

  constructor(
    scene: Phaser.Scene,
    private readonly view: Viewpoint,
    private readonly figures: readonly Figure[],
  ) {
    this.floors = Array.from({ length: view.terrain.storeys }, (_, storey) =>
      scene.add.graphics().setDepth(depth.floorMarks(storey)),
    );
    this.ghost = scene.add.graphics().setDepth(depth.silhouettes - 1);
    this.marks = scene.add.graphics().setDepth(depth.markers);
  }

  show(overlay: Overlay, topStorey: number) {
    const { areas, watched, guarded } = overlay;
    const wanted = [areas, watched, guarded, topStorey, this.view.quarter];
    if (!areSame(wanted, this.drawn)) {
      this.drawn = wanted;
      for (const pen of [...this.floors, this.ghost]) pen.clear();
      const shown = this.floors.slice(0, topStorey + 1);
      drawGuarded(shown, this.view, guarded ?? []);
      drawAreas(shown, this.ghost, this.view, areas);
      drawWatched(shown, this.view, watched ?? []);
    }
    drawMarks(this.marks.clear(), this.view, this.figures, overlay);
  }
}
