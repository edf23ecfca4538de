// What the weaponsmith offers a fighter, for a screen or the computer to choose from.
import { weaponsOn } from '../../../campaign/members/kit';
import type { Ware } from '../../../campaign/state/gang';
import type { Member } from '../../../campaign/state/member';
import { type Game, gangOf } from '../../../campaign/step';
import { ASPECTS, type Aspect } from '../battle/jobs';
import {
  ASPECT_NAMES,
  combined,
  laddersOf,
  smithsFeeOf,
  stepped,
  tradeOffsFor,
  weaponOf,
  whyNotCombine,
  whyNotImprove,
  whyNotWork,
} from './work';

function improvementOf(game: Game, ware: Ware, aspect: Aspect) {
  const better = !whyNotImprove(game, ware, aspect) && stepped(game, ware, aspect, 'up');
  if (!better) return [];
  const tradeOffs = tradeOffsFor(game, better.ware, aspect).flatMap((other) => {
    const worse = stepped(game, better.ware, other, 'down');
    return worse
      ? { aspect: other, name: ASPECT_NAMES[other], summary: worse.summary, after: weaponOf(game, worse.ware) }
      : [];
  });
  return { aspect, name: ASPECT_NAMES[aspect], summary: better.summary, after: weaponOf(game, better.ware), tradeOffs };
}

/** One for each weapon that the smith deals in. With a `why`, it has no work to offer just now. */
export function smithsQuotes(game: Game, member: Member) {
  const { stash } = gangOf(game, member.gang);
  return weaponsOn(member.sheet).flatMap((ware, slot) => {
    const weapon = weaponOf(game, ware);
    if (!Object.keys(laddersOf(weapon)).length) return [];
    const why = whyNotWork(game, ware);
    const improvements = why ? [] : ASPECTS.flatMap((aspect) => improvementOf(game, ware, aspect));
    const grafts = stash.flatMap((second, stashed) =>
      why || whyNotCombine(game, ware, second)
        ? []
        : { stashed, name: second.name, after: weaponOf(game, combined(game, ware, second.name)) },
    );
    return { slot, ware, weapon, fee: smithsFeeOf(game, ware), why, improvements, grafts };
  });
}

export type SmithsQuote = ReturnType<typeof smithsQuotes>[number];
