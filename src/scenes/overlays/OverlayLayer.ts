import type Phaser from 'phaser';
import { depth } from '../../art/projection';
import type { Terrain } from '../../board/terrain';
import type { Overlay } from '../../present/guide/guidance';
import type { Figure } from '../figures/Figure';
import { drawAreas } from './areas';
import { drawMarks } from './marks';
import type { Pen } from './pen';

/** Ranges, paths and sights. It is told what is legal, and knows no rules. */
export class OverlayLayer {
  private readonly floors: Pen[];
  private readonly ghost: Pen;
  private readonly marks: Pen;
  private drawn: { areas: Overlay['areas']; topStorey: number } | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly terrain: Terrain,
    private readonly figures: readonly Figure[],
  ) {
    this.floors = Array.from({ length: terrain.storeys }, (_, storey) =>
      scene.add.graphics().setDepth(depth.floorMarks(storey)),
    );
    this.ghost = scene.add.graphics().setDepth(depth.silhouettes - 1);
    this.marks = scene.add.graphics().setDepth(depth.markers);
  }

  show(overlay: Overlay, topStorey: number) {
    const { areas } = overlay;
    if (this.drawn?.areas !== areas || this.drawn.topStorey !== topStorey) {
      this.drawn = { areas, topStorey };
      for (const pen of [...this.floors, this.ghost]) pen.clear();
      drawAreas(this.floors.slice(0, topStorey + 1), this.ghost, this.terrain, areas);
    }
    drawMarks(this.marks.clear(), this.terrain, this.figures, overlay);
  }
}
