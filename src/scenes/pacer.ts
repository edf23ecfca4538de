interface Motion {
  elapsed: number;
  duration: number;
  draw: (progress: number) => void;
  finish: () => void;
}

/** The one clock of every animation, so that all of them speed up and skip together. */
export class Pacer {
  /** The player's choice. Below 1 is cinematic, which is never hurried and always dwells. */
  speed = 1;
  /** A further speed-up, for a long run of events that must fit a short time. */
  haste = 1;
  /** There is time to dwell on each beat. */
  unhurried = false;
  /** Milliseconds of frames so far, whatever the speed. */
  clock = 0;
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

  /** How much of each pause for effect is taken, from 0 to 1. */
  get leisure() {
    return this.speed < 1 ? 1 : this.unhurried ? 0.6 : 0;
  }

  /** A pause for effect, which is left out when time is short. */
  async dwell(duration: number) {
    if (this.leisure) await this.play(duration * this.leisure);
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
    const rate = this.speed < 1 ? this.speed : this.speed * this.haste;
    this.clock += milliseconds;
    this.motions = [];
    for (const motion of running) {
      motion.elapsed = this.instant ? motion.duration : motion.elapsed + milliseconds * rate;
      const done = motion.elapsed >= motion.duration;
      motion.draw(done ? 1 : motion.elapsed / motion.duration);
      if (done) motion.finish();
      else this.motions.push(motion);
    }
  }
}
