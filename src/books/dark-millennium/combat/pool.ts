// A fighter's wound pool and armour points, and plain ways to take from the pool and give back to it.
import type { Amount } from '../../../content/amount';
import type { Kit } from '../../../content/gang';
import type { StrikeDraft } from '../../../rules/attack/drafts';
import { plainStrike } from '../../../rules/attack/planStrike';
import type { Body } from '../../../rules/body';

export const MAX_POOL = 20;
/** What the book's D6 of wounds comes to, with its re-roll. */
export const POINTS_PER_WOUND = 4;
const FLAK = 'flak-armour';
const POINTS_BY_SAVE = [0, 0, 4, 3, 2, 2, 1, 0];
const POWERED_POINTS = 2;
const STRENGTH_AGAINST_VEHICLES = 5;

export const pointsOfSave = (save: number) => POINTS_BY_SAVE[save];
export const wearsFlak = ({ armour }: Kit) => armour?.id === FLAK;

function platingOf(kit: Kit) {
  if (!kit.armour) return 0;
  const { save, traits } = kit.armour;
  return wearsFlak(kit) ? 1 : pointsOfSave(save) + (traits.includes('powered') ? POWERED_POINTS : 0);
}

/** The book leaves vehicles to the wargame, so they keep their wounds and saves. */
export function withPool(kit: Kit): Kit {
  if (kit.nature?.moves === 'drives') return kit;
  const { stats, scores } = kit;
  const w = Math.min(MAX_POOL, scores?.pool || stats.t + POINTS_PER_WOUND * stats.w);
  return { ...kit, stats: { ...stats, w }, plating: platingOf(kit) };
}

export const hasPool = ({ plating }: Kit) => plating !== undefined;

/** So many points, less armour and whatever the Toughness. Add `unsaved` to ignore armour, or `damage` to multiply them. */
export const plainDamage = (kind: StrikeDraft['kind'], cause: string, points: Amount): StrikeDraft => ({
  ...plainStrike(kind, cause, STRENGTH_AGAINST_VEHICLES),
  points,
  ignoresToughness: true,
});

/** Never past a full pool. It stands nobody up. */
export const healed = ({ stats }: Kit, body: Body, points: number): Body =>
  body.state === 'standing' && body.wounds < stats.w
    ? { ...body, wounds: Math.min(stats.w, body.wounds + points) }
    : body;
