import type { Turn } from '../turn';

/** Shows the books' rules each event from `since` on, their own among them. It gives the new count. */
export function followEvents(turn: Turn, since: number) {
  const { world, ruleset, events } = turn;
  const followers = world.terms.rules?.flatMap((id) => ruleset.traits[id].follows ?? []);
  if (followers?.length)
    for (let place = since; place < events.length && !world.result; place++)
      for (const follow of followers) follow(turn, events[place]);
  return events.length;
}
