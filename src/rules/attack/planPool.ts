// One side's dice, parries and bonus, once the two drafts of a fight meet.
import { modified } from '../body';
import { type Modifier, totalFrom, totalOf } from '../roll';
import { opponentOf, type Pair, type Role } from '../sequence/sequence';
import type { Pool } from '../steps/contest';
import type { FightDraft } from './drafts';

/** Exact odds for a larger handful take too long, and it would hardly score more. */
export const MAX_ATTACK_DICE = 12;

function parriesOpen(drafts: Pair<FightDraft>, role: Role) {
  const mayParry = (who: Role) => !drafts[who].cannotParry && !drafts[opponentOf(who)].unparryable;
  const rival = opponentOf(role);
  const outclassed = mayParry(rival) && !drafts[rival].feint && drafts[rival].parries > 0;
  return mayParry(role) ? drafts[role].parries + (outclassed ? 0 : drafts[role].lesserParries) : 0;
}

function weaponSkill(printed: number, changes: Modifier[]): Modifier[] {
  const floor = modified(printed, totalOf(changes)) - printed - totalOf(changes);
  return [
    { label: 'WS', value: printed },
    ...changes,
    ...(floor ? [{ label: 'WS can fall no lower', value: floor }] : []),
  ];
}

export function planPool(drafts: Pair<FightDraft>, by: Role, ws: number): Omit<Pool, 'steps' | 'notesParries'> {
  const { attacks, paired, feint, counter, oneDie, fumbleCost, rerollsUpTo, ...draft } = drafts[by];
  const parries = (role: Role) => (drafts[role].feint ? 0 : parriesOpen(drafts, role));
  const [own, rival] = [parries(by), parries(opponentOf(by))];
  const dice = [
    { label: 'Attacks', value: attacks },
    { label: 'Two weapons', value: Number(paired) },
    ...draft.dice,
    { label: feint ?? '', value: feint ? parriesOpen(drafts, by) : 0 },
    { label: counter ?? '', value: counter && own && rival ? 1 : 0 },
  ];
  const most = oneDie ? 1 : MAX_ATTACK_DICE;
  dice.push({ label: oneDie ?? 'Most dice', value: Math.min(0, most - totalOf(dice)) });
  return {
    by,
    dice: totalFrom(dice.filter(({ value }) => value)),
    parriesAgainst: Math.max(0, rival - own),
    fumbleCost,
    rerollsUpTo,
    bonus: totalFrom([...weaponSkill(ws, draft.weaponSkill), ...draft.score]),
  };
}
