import { areaOf, type Bounds, middleOf, overlap } from '../../art/geometry';
import type { Sprite } from './Sprite';

const ROAMING_PX = 300;
/** More than a batch of the smallest. */
const MOST_ORDERED = 100;
/** The ground is baked before what stands on it, unless that is this much nearer. */
const GROUND_LEAD_PX = 300;

const widened = ({ left, top, right, bottom }: Bounds): Bounds => ({
  left: left - ROAMING_PX,
  top: top - ROAMING_PX,
  right: right + ROAMING_PX,
  bottom: bottom + ROAMING_PX,
});

/** Takes those that are done off the front of a queue, which may be thousands long, and gives the next to be baked. */
export function firstUnbaked(queue: Sprite[]) {
  const done = queue.findIndex(({ needsBase }) => needsBase);
  queue.splice(0, done < 0 ? queue.length : done);
  const first: Sprite[] = [];
  for (const sprite of queue) if (sprite.needsBase && !sprite.awaited && first.push(sprite) === MOST_ORDERED) break;
  return first;
}

/** The sprites round what is seen, so that while the camera stays near, no others are gone through. */
export class Vicinity {
  /** Those with no picture yet, nearest the middle first. */
  readonly unbaked: Sprite[];
  /** The same, and then the rest. */
  readonly sprites: Sprite[];
  private readonly bounds: Bounds;

  constructor(all: Iterable<Sprite>, seen: Bounds) {
    this.bounds = widened(seen);
    const near = [...all].filter(({ part }) => overlap(this.bounds, part.bounds));
    const middle = middleOf(seen);
    const remoteness = ({ part: { bounds, subject } }: Sprite) => {
      const { x, y } = middleOf(bounds);
      return Math.abs(x - middle.x) + Math.abs(y - middle.y) - (subject.kind === 'ground' ? GROUND_LEAD_PX : 0);
    };
    this.unbaked = near
      .filter(({ needsBase }) => needsBase)
      .sort((first, second) => remoteness(first) - remoteness(second));
    this.sprites = [...this.unbaked, ...near.filter(({ needsBase }) => !needsBase)];
  }

  /** It holds all of what is seen, and is not far too large for that. */
  covers(seen: Bounds) {
    const { left, top, right, bottom } = this.bounds;
    const holds = left <= seen.left && top <= seen.top && right >= seen.right && bottom >= seen.bottom;
    return holds && areaOf(this.bounds) < 2 * areaOf(widened(seen));
  }
}
