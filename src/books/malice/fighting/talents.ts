import { statsOf } from '../../../rules/attack/hooks';
import { hitNeed } from '../../../rules/attack/planShot';
import { modified } from '../../../rules/body';
import type { Threshold } from '../../../rules/roll';
import { tryFor } from '../../../rules/sequence/moves';
import { ATTACKER, opponentOf, type Pair, type Role, TARGET, withRole } from '../../../rules/sequence/sequence';
import { type Attack, type AttackState, type Fight, having, withBody } from '../../../rules/steps/attack';
import { landStrike } from '../../../rules/steps/strike';
import type { Trait, Traits } from '../../../traits/trait';
import { before } from '../armoury/steps';
import { revise, withPool, withRemark } from './revising';

interface Talented extends Fight {
  /** What each side needs to hit with a riposte. */
  ripostes?: Pair<Threshold | undefined>;
  allOut?: true;
}

function riposteBy(role: Role, { ripostes, flurries }: Talented, state: AttackState) {
  const rival = opponentOf(role);
  const [tried, lands] = [`riposted${role}`, `riposte${role}`];
  if (state.due.includes(lands))
    return landStrike(flurries[role].strikes[0], state.bodies[rival], (body): AttackState => {
      const after = withBody(having(state, lands), rival, body);
      const rivalWon = rival === ATTACKER ? Number(state.margin) > 0 : Number(state.margin) < 0;
      return rivalWon && body.state !== 'standing' ? { ...having(after, 'hurl'), margin: 0 } : after;
    });
  const threshold = ripostes?.[role];
  if (!threshold || !state.due.includes(`parried${rival}`) || state.due.includes(tried)) return;
  return tryFor(
    { purpose: 'gambit', by: role, threshold, cause: 'Riposte' },
    { state: having(state, tried, tried, lands) },
    { state: having(state, tried, tried) },
  );
}

const RIPOSTE: Attack['steps'][number] = {
  id: 'riposte',
  move: ({ fight }, state) => fight && (riposteBy(ATTACKER, fight, state) ?? riposteBy(TARGET, fight, state)),
};

const PRESS_HOME: Attack['steps'][number] = {
  id: 'pressHome',
  move({ fight }, state) {
    const { margin, due } = state;
    if (!(fight as Talented | undefined)?.allOut || Number(margin) <= 0) return;
    if (due.includes('pressed') || due.includes(`parried${ATTACKER}`)) return;
    return {
      roll: {
        purpose: 'gambit',
        by: ATTACKER,
        dice: 0,
        cause: 'Devastating Assault',
        words: 'presses the assault home',
      },
      resolve: () => ({
        state: { ...having(state, 'pressed', 'pressed'), margin: Number(margin) + 1 },
        verdict: 'pass',
        reading: { text: '+1 hit', tone: 'harm' },
      }),
    };
  },
};

const resistance = (name: string, summary: string, threats: readonly string[]): Trait => ({
  name,
  summary,
  test({ against, modifiers }) {
    if (threats.includes(against)) modifiers.push({ label: name, value: 1 });
  },
});

export const TALENTS: Traits = {
  'fear-resistance': resistance('Resistance to Fear', '+1 to fear and nerve tests.', ['fear', 'nerve']),
  'heat-resistance': resistance('Resistance to Heat', '+1 to tests against catching fire, and to put a fire out.', [
    'fire',
  ]),
  'covered-advance': {
    name: 'Covered Advance',
    summary: 'Its friends may shoot at an enemy who is in a melee with it alone, and their fire never pins it.',
    feat: (feat) => feat === 'trustFriends',
  },
  'target-selection': {
    name: 'Target Selection',
    summary: 'If it has not moved, it may shoot into any melee, with no risk to its friends.',
    feat: (feat) => feat === 'pickTargets',
  },
  'devastating-assault': {
    name: 'Devastating Assault',
    summary: 'May attack all out, at +1 and with no parries. A win that was not parried scores one more hit.',
    tactic: ({ attacking }) => attacking,
    steps: before('flurry', PRESS_HOME),
    fight(draft) {
      if (draft.tactic !== 'devastating-assault') return;
      draft.cannotParry = true;
      draft.score.push({ label: 'Devastating Assault', value: 1 });
      revise(draft, (fight, { role }): Talented => {
        const noted = withPool(fight, role, { notesParries: true });
        return { ...withRemark(noted, 'A win that is not parried scores one more hit.'), allOut: true };
      });
    },
  },
  riposte: {
    name: 'Riposte',
    summary:
      'After it parries, it rolls to hit with its WS at −1, if its weapon reaches. The hit lands first, and an opponent whom it fells scores none.',
    steps: before('freeHit', RIPOSTE),
    fight(draft, fighter, context) {
      const skill = modified(statsOf(context, fighter).ws, -fighter.body.fleshWounds);
      const basis = { label: `WS ${skill}`, value: hitNeed(skill) };
      const threshold = { need: Math.min(6, basis.value + 1), basis, modifiers: [{ label: 'Riposte', value: -1 }] };
      revise(draft, (fight: Talented, { role }): Talented => {
        const { pools, limits } = fight.contest;
        if (limits[role] === 0 || !pools[opponentOf(role)].parriesAgainst) return fight;
        const remark = `After ${role === ATTACKER ? 'your' : 'their'} parry, a riposte hits on ${threshold.need}+.`;
        return {
          ...withRemark(withPool(fight, opponentOf(role), { notesParries: true }), remark),
          ripostes: withRole(fight.ripostes ?? [undefined, undefined], role, threshold),
        };
      });
    },
  },
};
