// The malfunction table, as steps, so that its odds are part of the attack's.
import { armOf } from '../../../content/arms';
import { type AttackContext, type Combatant, stepsFor } from '../../../rules/attack/hooks';
import { draftStrike, planStrike } from '../../../rules/attack/planStrike';
import { marked, takenOut } from '../../../rules/body';
import { plainThreshold } from '../../../rules/roll';
import { ATTACKER, type Effect, type Step, type StepResult } from '../../../rules/sequence/sequence';
import type { Hazard, HazardState } from '../../../rules/steps/hazard';
import { landStrike, type Strike } from '../../../rules/steps/strike';
import { takesHold } from '../../../rules/steps/suppression';
import { PINNED, pinning } from '../pinning/pinned';

export const BLOWN_APART = 'blown-apart';
const MALFUNCTION = 'Malfunction';
const BOOM = 'Boom!';

const HOLDS = plainThreshold('Dangerous', 4);

interface Malfunction extends Hazard {
  steps: readonly Step<Malfunction, HazardState>[];
  slot: number;
  cause: string;
  /** It goes straight to the table. */
  certain: boolean;
  /** Its user can be pinned. */
  ducks: boolean;
  backblast: Strike;
}

function resultOf({ slot, burstsOn, ducks }: Malfunction, state: HazardState, face: number): StepResult<HazardState> {
  const ending = (outcome: string, { body = state.body, ...effect }: Omit<Effect, 'on'>, stage = '') => ({
    state: { body, owed: 0, stage, outcome, ruined: Boolean(effect.loses) },
    verdict: 'total' as const,
    total: face,
    reading: { text: outcome, tone: 'harm' as const },
    effect: { on: ATTACKER, ...effect, ...(body !== state.body && { body }) } as const,
  });
  if (face === 1)
    return ending(BOOM, {
      body: marked(takenOut(state.body), BLOWN_APART),
      loses: { slot, how: 'exploded' },
      ...(burstsOn && { detonates: slot }),
    });
  if (face <= 3) return ending('Backblast', { loses: { slot, how: 'broken' } }, 'backblast');
  return ending('Shocked', ducks && takesHold(pinning(0), state.body) ? { body: marked(state.body, PINNED) } : {});
}

const STEPS: Malfunction['steps'] = [
  {
    id: 'backblast',
    move: ({ backblast }, state) =>
      state.stage === 'backblast' && landStrike(backblast, state.body, (body) => ({ ...state, body, stage: '' })),
  },
  {
    id: 'malfunction',
    move: (plan, state) =>
      state.owed > 0 &&
      (plan.certain || state.stage === 'table') && {
        roll: { purpose: 'chart', by: ATTACKER, dice: 1, cause: MALFUNCTION, words: 'rolls on the malfunction table' },
        resolve: ([face]) => resultOf(plan, state, face),
      },
  },
  {
    id: 'dangerous',
    move: ({ cause }, state) =>
      state.owed > 0 && {
        roll: { purpose: 'test', by: ATTACKER, dice: 1, threshold: HOLDS, words: `risks the ${cause}` },
        resolve: ([face]) =>
          face >= HOLDS.need
            ? { state: { ...state, owed: state.owed - 1 }, verdict: 'pass', reading: { text: 'Holds', tone: 'safe' } }
            : { state: { ...state, stage: 'table' }, verdict: 'fail', reading: { text: MALFUNCTION, tone: 'harm' } },
      },
  },
];

export function planMalfunction(context: AttackContext, user: Combatant, slot: number, certain = false): Malfunction {
  const { host, template } = armOf(user.kit, slot);
  const hit = draftStrike(context, 'mishap', user, slot);
  const backblast = { ...hit, cause: 'Backblast', strength: Math.max(1, hit.strength - 1), unsaved: true as const };
  return {
    steps: STEPS,
    slot,
    cause: user.kit.weapons[host].name.toLowerCase(),
    certain,
    ...(template?.shape === 'blast' && { burstsOn: BOOM }),
    ducks: !user.kit.nature?.seats,
    backblast: planStrike(context, stepsFor(context, [user]), backblast, user, ATTACKER),
  };
}
