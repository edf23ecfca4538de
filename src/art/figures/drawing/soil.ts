import seedrandom from 'seedrandom';
import { alpha, type Brush, line, newBrush, oval, path, rect } from '../../paint';

const SHEET_PX = 384;
const PX_PER_UNIT = 3;
let sheet: OffscreenCanvas | undefined;

/** Smudges, chips and scratches, as a pattern that turns with each part. */
function paintSheet() {
  const brush = newBrush(SHEET_PX, SHEET_PX);
  const random = seedrandom.alea('soil');
  const anywhere = () => 20 + random() * (SHEET_PX - 40);
  const jitter = (reach: number) => (random() - 0.5) * reach;
  const stains = (count: number, size: number, fill: string) => {
    for (let stain = 0; stain < count; stain++) {
      const [x, y] = [anywhere(), anywhere()];
      const blob = () => oval(x + jitter(size * 3), y + jitter(size * 3), random() * size, random() * size);
      path(brush, Array.from({ length: 9 }, blob).join(''), fill);
    }
  };
  stains(46, 9, alpha('#14100c', 0.15));
  stains(30, 6, alpha('#7a3c16', 0.3));
  stains(70, 2, alpha('#1c120c', 0.55));
  for (let scratch = 0; scratch < 70; scratch++)
    line(brush, `M${anywhere()},${anywhere()}l${jitter(30)},${jitter(20)}`, alpha('#fff3d8', 0.42), 1.5);
  return brush.canvas;
}

/** Wears whatever is inside the clip. Each `variant` takes a different patch of the sheet. */
export function soil(brush: Brush, variant: number) {
  sheet ??= paintSheet();
  const pattern = brush.createPattern(sheet, 'repeat') as CanvasPattern;
  pattern.setTransform({ a: 1 / PX_PER_UNIT, d: 1 / PX_PER_UNIT, e: variant * 37, f: variant * 23 });
  rect(brush, -400, -400, 800, 800, pattern);
}
