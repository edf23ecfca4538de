import { applyEvent } from '../../battle/applyEvent';
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import { createWorld, type World } from '../../battle/world';
import { logLineOf } from './eventLines';
import type { LogLine } from './logLine';

export interface LoggedLine extends LogLine {
  /** The place of its event among all of the battle's. */
  event: number;
}

/** Applies an event to a world, and gives its line if it has one. */
export function absorb(world: World, event: BattleEvent, place: number): LoggedLine | undefined {
  const line = logLineOf(event, world);
  applyEvent(world, event);
  return line && { ...line, event: place };
}

/** The whole log, and the world at its end. */
export function battleLog(setup: Setup, events: readonly BattleEvent[]) {
  const world = createWorld(setup);
  return { lines: events.flatMap((event, place) => absorb(world, event, place) ?? []), world };
}
