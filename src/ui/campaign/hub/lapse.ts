import { directedIn } from '../../../campaign/days/jobs';
import { territoryName } from '../../../campaign/map/territories';
import { planFor, whyIdle } from '../../../campaign/members/queries';
import { weekdayOf } from '../../../campaign/state/campaign';
import { WEEK } from '../../../campaign/state/member';
import { type Game, gangOf } from '../../../campaign/step';
import { listed } from '../../../content/words';
import { collectionsOf } from '../week/forecast';

/** A single day's end is queried over income only when so few days are left. */
const LAST_DAYS = 2;

export interface Lapse {
  kind: 'idle' | 'income';
  text: string;
}

/** What the player has probably forgotten, as time is about to pass. */
export function lapseOf(game: Game, gang: string, skips: boolean): Lapse | undefined {
  const members = directedIn(game, gang);
  if (members.every((member) => whyIdle(game, member))) return;
  if (members.every((member) => !member.rota.some(Boolean) && !planFor(game, member)))
    return { kind: 'idle', text: 'Nobody has been given a job this week, so the gang will earn nothing.' };
  if (gangOf(game, gang).computer || (!skips && weekdayOf(game.campaign) < WEEK - LAST_DAYS)) return;
  const names = collectionsOf(game, gang).flatMap((each) =>
    each.neglected ? territoryName(game, each.territory) : [],
  );
  if (names.length)
    return {
      kind: 'income',
      text: `Nobody is collecting from ${listed(names)}. That income is lost as the week ends.`,
    };
}
