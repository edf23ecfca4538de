// What follows a hit. The hit runs as an inner sequence, so this works with any book's rules for damage.
import type { StrikeDraft } from '../../../rules/attack/drafts';
import type { Combatant } from '../../../rules/attack/hooks';
import { type Body, fateOf } from '../../../rules/body';
import type { Threshold } from '../../../rules/roll';
import { happen, tryFor } from '../../../rules/sequence/moves';
import type { Step } from '../../../rules/sequence/sequence';
import { landStrike, STRIKE_STEPS, type Strike, type StrikeState } from '../../../rules/steps/strike';
import { atLevel, levelOf } from './levels';

export interface Aftereffect {
  cause: string;
  /** Any hit brings it on, or only one that does some harm. */
  on: 'hit' | 'hurt';
  /** The test that spares the victim, and what that is called in the odds. */
  test?: Threshold;
  spared?: string;
  dice?: number;
  mark?: string;
  levels?: number;
  /** It takes hold of one who is Down as well. */
  evenDown?: true;
  /** A further hit. */
  strike?: Strike;
}

interface Followed extends Strike {
  hit: Strike;
  after: Aftereffect;
}

function takesHold({ on, mark, levels = 1, evenDown }: Aftereffect, before: Body, after: Body) {
  if (after.state !== 'standing' && !(evenDown && after.state === 'down')) return false;
  return (on === 'hit' || fateOf(before, after) !== 'unhurt') && !(mark && levelOf(after, mark) >= levels);
}

const at = (state: StrikeState, body: Body, ...cleared: string[]) => ({ ...state, body, woundRolls: 0, cleared });

const STEPS: readonly Step<Followed, StrikeState>[] = [
  ...STRIKE_STEPS.filter(({ id }) => id === 'evade'),
  {
    id: 'hit',
    move: ({ hit, after }, state) =>
      state.woundRolls === null &&
      landStrike(hit, state.body, (body) =>
        takesHold(after, state.body, body) ? at(state, body, 'hit') : at(state, body),
      ),
  },
  {
    id: 'aftereffect',
    move({ after: { cause, test, dice, mark, levels = 1, strike }, victim }, state) {
      if (strike && state.cleared.includes('failed')) return landStrike(strike, state.body, (body) => at(state, body));
      if (!state.cleared.includes('hit')) return;
      const body = mark ? atLevel(state.body, mark, levels) : state.body;
      const failed = strike ? at(state, body, 'failed') : at(state, body);
      if (!test) return happen(failed, { on: victim, body });
      return tryFor(
        { purpose: 'resist', by: victim, threshold: test, cause, dice },
        { state: at(state, state.body) },
        { state: failed, ...(mark && { effect: { on: victim, body } }) },
      );
    },
  },
];

export function wrapHit(draft: StrikeDraft, wrap: (strike: Strike) => Strike) {
  draft.wraps = [...(draft.wraps ?? []), wrap];
}

export function followedBy(hit: Strike, after: Aftereffect): Followed {
  const riders = [...(hit.riders ?? []), { test: after.test, effect: after.spared ?? '', mark: after.mark }];
  return { ...hit, steps: STEPS as Strike['steps'], riders, hit: { ...hit, evasions: [] }, after };
}

/** `describe` is given the hit once its numbers are fixed. */
export function addAftereffect(draft: StrikeDraft, describe: (hit: Strike) => Aftereffect) {
  wrapHit(draft, (hit) => followedBy(hit, describe(hit)));
}

export const isMachine = ({ kit }: Pick<Combatant, 'kit'>) => kit.nature?.moves === 'drives';
