import type { Reel } from '../../present/replay/reel';
import type { Stage } from '../../scenes/Stage';

const BEAT_MS = 280;

/** One step of playing backwards. A fighter who moved goes back the same way; anything else is only held for a beat. */
export async function retrace(stage: Stage, { events, timeline }: Reel, earlier: number, later: number) {
  const move = events.slice(earlier, later).find((event) => event.type === 'moved');
  const before = timeline.worldAt(earlier);
  const start = move && before.position[move.fighter];
  if (!move || start === undefined || start < 0 || timeline.worldAt(later).position[move.fighter] !== move.path.at(-1))
    return stage.pacer.play(BEAT_MS);
  const path = [start, ...move.path.slice(0, -1)].reverse();
  await stage.play({ ...move, path, gait: move.gait === 'crawl' ? 'crawl' : 'run' }, before);
}
