// What the book's rules need to change a fight that has been planned.
import type { Arm } from '../../../content/arms';
import type { Corner, FightDraft } from '../../../rules/attack/drafts';
import { type Role, withRole } from '../../../rules/sequence/sequence';
import type { Attack, Fight } from '../../../rules/steps/attack';
import type { Pool } from '../../../rules/steps/contest';
import type { Strike } from '../../../rules/steps/strike';

export function revise(draft: FightDraft, change: (fight: Fight, corner: Corner) => Fight) {
  const revision = (attack: Attack, corner: Corner) => ({ ...attack, fight: change(attack.fight as Fight, corner) });
  draft.revisions = [...(draft.revisions ?? []), revision];
}

export const withPool = (fight: Fight, role: Role, change: Partial<Pool>): Fight => ({
  ...fight,
  contest: {
    ...fight.contest,
    pools: withRole(fight.contest.pools, role, { ...fight.contest.pools[role], ...change }),
  },
});

/** Blows that can do no harm are left as they are. */
export function withBlows(
  fight: Fight,
  { role, weapons }: Corner,
  change: (hit: Strike, weapon?: Arm) => Strike,
): Fight {
  const flurry = fight.flurries[role];
  const strikes = flurry.strikes.map((hit, place) => (hit.woundRolls ? change(hit, weapons[place]) : hit));
  return { ...fight, flurries: withRole(fight.flurries, role, { ...flurry, strikes }) };
}

export const withRemark = (fight: Fight, remark: string): Fight => ({
  ...fight,
  remarks: [...(fight.remarks ?? []), remark],
});
