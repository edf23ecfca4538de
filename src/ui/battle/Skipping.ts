import { signal } from '@preact/signals';
import { settings } from '../settings';
import type { Session } from './Session';

/** About the gap between the two presses of a double click. */
const GRACE_MS = 350;

/** Any press skips an animation, so one that comes just too late to skip must not give an order instead. */
export class Skipping {
  /** True for a moment after an animation that the player may have been trying to skip. */
  readonly justEnded = signal(false);
  private wary = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session) {
    session.busy.subscribe((busy) => {
      if (busy === 'computer' && settings.peek().speed !== 'Instant') this.wary = true;
      if (!busy && this.wary) this.startGrace();
    });
  }

  /** Says whether the press was used up. */
  press = () => {
    if (!this.session.busy.value) return this.justEnded.value;
    this.wary = true;
    this.session.skip();
    return true;
  };

  private startGrace() {
    this.wary = false;
    this.justEnded.value = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.justEnded.value = false;
    }, GRACE_MS);
  }
}
