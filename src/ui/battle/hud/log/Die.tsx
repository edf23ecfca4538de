import { type ReadonlySignal, useComputed } from '@preact/signals';
import { oval } from '../../../../art/paint';

/** Places on a grid of three by three, read like a page. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const pipAt = (place: number, radius: number) => oval(10 + (place % 3) * 10, 10 + Math.floor(place / 3) * 10, radius);
const SPOTS = PIPS.map((places) => places.map((place) => pipAt(place, places.length > 1 ? 4 : 5.5)).join(''));
/** The front and its opposite, then the other two pairs. */
const SIDES = [
  'rotateY(0deg)',
  'rotateY(180deg)',
  'rotateY(90deg)',
  'rotateY(-90deg)',
  'rotateX(90deg)',
  'rotateX(-90deg)',
];

export function Face({ value, transform }: { value: number; transform?: string }) {
  return (
    <svg class="face" viewBox="0 0 40 40" style={{ transform }} aria-hidden="true">
      {SPOTS[value - 1] ? (
        <path d={SPOTS[value - 1]} />
      ) : (
        <text x="20" y="29" font-size="26" text-anchor="middle">
          {value}
        </text>
      )}
    </svg>
  );
}

interface Tumbling {
  value: number;
  sides: number;
  tumble: ReadonlySignal<number>;
  /** Makes each die of a throw spin its own way. */
  place: number;
}

function motionAt(tumbled: number, place: number) {
  const left = 1 - tumbled;
  const way = place % 2 ? -1 : 1;
  const spin = left ** 1.15;
  const height = Math.abs(Math.sin(left * Math.PI * 1.5)) * left;
  const turns = `rotateZ(${way * spin * 70}deg) rotateX(${spin * (290 + place * 25)}deg) rotateY(${way * spin * 200}deg)`;
  return `transform: translate(${-left * left * 60}%, ${-height * 55}%) ${turns}`;
}

/** A cube that drops in, bounces, and rolls over on to its value only at the last. Only its style changes meanwhile. */
export function Cube({ value, sides, tumble, place }: Tumbling) {
  const motion = useComputed(() => motionAt(tumble.value, place));
  const others = [1, 2, 3].filter((low) => low !== value && low !== 7 - value).flatMap((low) => [low, 7 - low]);
  return (
    <span class="cube" style={motion}>
      {[value, 7 - value, ...others].slice(0, SIDES.length).map((face, side) => (
        <Face
          key={side}
          value={((Math.max(1, face) - 1) % sides) + 1}
          transform={`${SIDES[side]} translateZ(calc(var(--die) / 2))`}
        />
      ))}
    </span>
  );
}
