import type Phaser from 'phaser';
import { depth } from '../../art/projection';
import type { Overlay } from '../../present/guide/guidance';
import type { Figure } from '../figures/Figure';
import type { Viewpoint } from '../Viewpoint';
import { drawAreas } from './areas';
import { drawMarks } from './marks';
import type { Pen } from './pen';

/** Ranges, paths and sights. It is told what is legal, and knows no rules. */
export class OverlayLayer {
  private readonly floors: Pen[];
  private readonly ghost: Pen;
  private readonly marks: Pen;
  private drawn: { areas: Overlay['areas']; topStorey: number; quarter: number } | undefined;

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
    const { areas } = overlay;
    const { quarter } = this.view;
    if (this.drawn?.areas !== areas || this.drawn.topStorey !== topStorey || this.drawn.quarter !== quarter) {
      this.drawn = { areas, topStorey, quarter };
      for (const pen of [...this.floors, this.ghost]) pen.clear();
      drawAreas(this.floors.slice(0, topStorey + 1), this.ghost, this.view, areas);
    }
    drawMarks(this.marks.clear(), this.view, this.figures, overlay);
  }
}
