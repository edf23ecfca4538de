// The world at any moment of a record. Events have no inverse, so a seek clones the last snapshot and applies the rest.
import { applyEvent } from '../battle/applyEvent';
import type { BattleEvent } from '../battle/events';
import type { Setup } from '../battle/setup';
import { cloneWorld, createWorld, type World } from '../battle/world';

const EVENTS_PER_SNAPSHOT = 64;

export class Timeline {
  private readonly snapshots: World[] = [];

  constructor(
    setup: Setup,
    readonly events: readonly BattleEvent[],
  ) {
    const world = createWorld(setup);
    for (let moment = 0; moment <= events.length; moment++) {
      if (moment % EVENTS_PER_SNAPSHOT === 0) this.snapshots.push(cloneWorld(world));
      if (moment < events.length) applyEvent(world, events[moment]);
    }
  }

  /** After this many events, from 0 to all of them. The caller may keep or change it. */
  worldAt(moment: number): World {
    const snapshot = Math.floor(moment / EVENTS_PER_SNAPSHOT);
    const world = cloneWorld(this.snapshots[snapshot]);
    for (let next = snapshot * EVENTS_PER_SNAPSHOT; next < moment; next++) applyEvent(world, this.events[next]);
    return world;
  }
}
