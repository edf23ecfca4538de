import type { Bout } from './bout';

/**
 * Has each player take the next battle as it falls free, and reports them in order.
 * Short battles finish first, so in any other order a series that is stopped early would lean towards them.
 */
export async function shareOut(
  players: readonly ((place: number) => Promise<Bout>)[],
  { from, to }: { from: number; to: number },
  report: (bout: Bout) => void,
) {
  const early = new Map<number, Bout>();
  let [next, reported] = [from, from];
  async function work(play: (typeof players)[number]) {
    while (next < to) {
      const place = next++;
      early.set(place, await play(place));
      for (let bout = early.get(reported); bout; bout = early.get(reported)) {
        early.delete(reported++);
        report(bout);
      }
    }
  }
  await Promise.all(players.map(work));
}
