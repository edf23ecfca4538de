import { directedIn, JOBS, whyNotJob } from '../../../campaign/days/jobs';
import { weekdayOf } from '../../../campaign/state/campaign';
import type { Game } from '../../../campaign/step';
import { groupedBy } from '../../../content/groupedBy';
import { counted } from '../../../content/words';

/** What "Same as last week" would leave out of the days that remain, and why. */
export function droppedText(game: Game, gang: string) {
  const dropped = directedIn(game, gang).flatMap((member) =>
    member.lastRota.slice(weekdayOf(game.campaign)).flatMap((job) => {
      const reason = job && whyNotJob(game, member, job);
      return reason ? { name: JOBS[job.kind].name, reason } : [];
    }),
  );
  return [...groupedBy(dropped, ({ name, reason }) => name + reason).values()]
    .map((alike) => `Left out ${counted(alike.length, `${alike[0].name} job`)}. ${alike[0].reason}`)
    .join(' ');
}
