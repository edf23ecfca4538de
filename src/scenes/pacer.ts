interface Motion {
  elapsed: number;
  duration: number;
  draw: (progress: number) => void;
  finish: () => void;
}

/** The one clock of every animation, so that all of them speed up and skip together. */
export class Pacer {
  speed = 1;
  /** Reduced motion: nothing shakes, flashes, drifts or glides. */
  calm = false;
  private motions: Motion[] = [];
  private skipping = false;

  /** Calls `draw` each frame with a progress from 0 to 1. The last call is always exactly 1. */
  play(duration: number, draw: (progress: number) => void = () => {}): Promise<void> {
    if (this.instant) {
      draw(1);
      return Promise.resolve();
    }
    draw(0);
    return new Promise((finish) => this.motions.push({ elapsed: 0, duration, draw, finish }));
  }

  /** True while animations end as soon as they start. */
  get instant() {
    return this.skipping || this.speed === Number.POSITIVE_INFINITY;
  }

  /** Ends every animation at once, and all later ones until `resume`. */
  skip() {
    this.skipping = true;
    this.advance(0);
  }

  resume() {
    this.skipping = false;
  }

  advance(milliseconds: number) {
    const running = this.motions;
    this.motions = [];
    for (const motion of running) {
      motion.elapsed = this.instant ? motion.duration : motion.elapsed + milliseconds * this.speed;
      const done = motion.elapsed >= motion.duration;
      motion.draw(done ? 1 : motion.elapsed / motion.duration);
      if (done) motion.finish();
      else this.motions.push(motion);
    }
  }
}
