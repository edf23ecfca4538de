// Makes a long burst or flurry fit the tray. Widths are in ems of the tray, and match its style sheet.
import type { Step } from './traySteps';

const ROOM = 24.6;
const EM = { largeDie: 2.15, smallDie: 1.5, letter: 0.42, gap: 0.7, least: 2.8, name: 9 };

const diceIn = ({ throws }: Step) => throws.reduce((count, { faces }) => count + faces.length, 0);

function widthOf(steps: readonly Step[], die: number) {
  const widths = steps.map((step) => {
    const { label, need = '', outcome } = step;
    const caption = typeof label === 'string' ? label.length + 1 + need.length : EM.name;
    return Math.max(EM.least, diceIn(step) * die, Math.max(caption, outcome?.text.length ?? 0) * EM.letter) + EM.gap;
  });
  return widths.reduce((total, width) => total + width, 0);
}

/** Small dice come first. Then the oldest dice go, whose results the totals keep, and at last whole steps. */
export function fitTray(steps: readonly Step[]): { steps: readonly Step[]; small: boolean } {
  if (widthOf(steps, EM.largeDie) <= ROOM) return { steps, small: false };
  let kept = steps;
  while (widthOf(kept, EM.smallDie) > ROOM && kept.length > 1) {
    const [fullest] = kept.toSorted((a, b) => b.throws.length - a.throws.length);
    const spare = kept.findLast(({ roller }) => roller === undefined) ?? kept[0];
    kept =
      fullest.throws.length > 2
        ? kept.map((step) => (step === fullest ? { ...step, throws: withoutOldest(step) } : step))
        : kept.filter((step) => step !== spare);
  }
  return { steps: kept, small: true };
}

/** Of a pool, the die that counted is kept. */
function withoutOldest({ throws }: Step) {
  const idle = throws.findIndex(({ mark }) => mark === 'plain' || mark === 'spent');
  return throws.toSpliced(Math.max(0, idle), 1);
}
