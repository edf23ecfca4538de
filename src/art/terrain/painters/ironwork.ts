import { steps } from '../../numbers';
import { inkedLine, line, PALETTE, tone } from '../../paint';
import type { Subjects } from '../layout/part';
import type { Easel, Painting } from '../light/Easel';
import { hazard, plate } from '../materials/metal';
import { type Box, STOREY } from '../space';

const { iron, steel, bone, ink } = PALETTE;
const RUNG_GAP = 11.2;

const paintSheet = (easel: Easel, sheet: Box, paint: Painting) => easel.side(sheet[3] ? 'left' : 'right', sheet, paint);

export function paintRail(easel: Easel, { sheet }: Subjects['rail']) {
  easel.finish = { fill: 1.1, grime: 0.6, small: true };
  paintSheet(easel, sheet, (brush, width, height) => {
    inkedLine(brush, `M1.5,0V${height}M${width - 1.5},0V${height}M0,${height / 2 + 1}H${width}`, steel, 1.5);
    inkedLine(brush, `M-0.5,1H${width + 0.5}`, tone(easel.site.style.girder, 0.2), 3);
  });
}

/** The head of a ladder that faces away is all that shows of it, so it rises well clear of the floor. */
export function paintLadder(easel: Easel, { sheet, climbs, head }: Subjects['ladder']) {
  const facesAway = climbs[0] + climbs[1] > 0;
  easel.finish = { fill: 1.6, grime: 0.3, small: true };
  paintSheet(easel, sheet, (brush, _, height) => {
    const foot = head && facesAway ? height - 15 : height;
    const rungs = steps(head ? 13.6 : 0, foot - 1, RUNG_GAP).map((y) => `M17,${y}h26`);
    inkedLine(brush, rungs.join(''), bone, 2.2);
    const stiles = [16, 44].map((x) => `M${x},${foot}V${head ? 2 : 0}`).join('');
    inkedLine(brush, stiles, PALETTE.hazard, 3.4);
    if (head) line(brush, 'M16,5v3M44,5v3', ink, 3.4);
  });
}

export function paintPillar(easel: Easel, { x, y, storey, footed }: Subjects['pillar']) {
  const floor = storey * STOREY;
  const foot = footed ? floor + 0.08 : floor - (storey ? 0.2 : 0.4);
  easel.finish = { fill: 1, grime: 0.8, small: true };
  if (footed) {
    easel.cuboid([x - 0.15, y - 0.15, floor, 0.3, 0.3, 0.08], (brush, width, height) =>
      plate(brush, 0, 0, width, height, iron),
    );
  }
  easel.cuboid([x - 0.09, y - 0.09, foot, 0.18, 0.18, floor + STOREY - 0.12 - foot], (brush, width, height) => {
    plate(brush, 0, 0, width, height, tone(easel.site.style.girder, -0.2));
    if (footed && height > 30) hazard(brush, 0, height - 26, width, 22, 6);
  });
}
