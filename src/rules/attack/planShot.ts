import type { Weapon } from '../../content/items';
import { modified } from '../body';
import { type Modifier, plainThreshold, type Threshold, totalOf } from '../roll';
import { TARGET } from '../sequence/sequence';
import type { Aim } from '../steps/aim';
import type { Attack, Ledge } from '../steps/attack';
import type { Steps } from '../steps/coreSteps';
import { characteristicTest } from '../tests';
import { type AttackContext, type Combatant, hooksOf, type ShotDraft, statsOf, stepsFor } from './hooks';
import { fallStrike } from './planFall';
import { draftStrike, partyOf, planStrike } from './planStrike';

export const FIRE_MODES = ['single', 'rapid', 'sustained'] as const;
export type FireMode = (typeof FIRE_MODES)[number];

const LARGE = 5;
const COVER_LABELS = ['', 'Light cover', 'Heavy cover'];

export interface ShotSituation {
  slot: number;
  mode: FireMode;
  range: 'short' | 'long';
  cover: 0 | 1 | 2;
  moved: boolean;
  reaction?: ShotDraft['reaction'];
  hiding?: boolean;
  /** The storeys that the target would fall from where it stands. */
  drop?: number | 'pit';
}

export function fireModesOf({ kind, rapidFire, sustainedFire }: Weapon): FireMode[] {
  if (kind === 'melee') return [];
  return FIRE_MODES.filter((mode) => ({ single: true, rapid: rapidFire, sustained: sustainedFire })[mode]);
}

export const shotsIn = (weapon: Weapon, mode: FireMode) =>
  ({ single: 1, rapid: 2, sustained: weapon.sustainedFire ?? 1 })[mode];

export const hitNeed = (skill: number) => Math.max(2, 7 - skill);

export function planShot(
  context: AttackContext,
  shooter: Combatant,
  target: Combatant,
  situation: ShotSituation,
): Attack {
  const { slot, mode, moved, reaction, cover, hiding } = situation;
  const weapon = shooter.kit.weapons[slot];
  const shot: ShotDraft = { weapon, moved, reaction, hit: hitModifiers(weapon, target, situation), rerolls: [] };
  for (const hooks of hooksOf(context, shooter, [slot])) hooks.shoot?.(shot);

  const steps = stepsFor(context, [{ ...shooter, held: [slot] }, target]);
  const strikeOf = (adjust?: ShotDraft['critical']) => {
    const draft = draftStrike(context, 'shot', shooter, slot);
    if (cover) draft.save.push({ label: COVER_LABELS[cover], value: cover });
    if (hiding) draft.save.push({ label: 'Hiding', value: 1 });
    adjust?.(draft);
    return planStrike(context, steps, draft, target, TARGET);
  };
  return {
    steps: steps.attack,
    parties: [partyOf(shooter, slot), partyOf(target)],
    volley: {
      shots: shotsIn(weapon, mode),
      aim: { steps: steps.aim, ...aim(context, shooter, shot) },
      strike: strikeOf(),
      critical: shot.critical && strikeOf(shot.critical),
    },
    fight: undefined,
    ledge: ledgeOf(context, steps, target, situation.drop, shot.knockBack),
  };
}

function hitModifiers(
  weapon: Weapon,
  { kit: { stats } }: Combatant,
  { range, mode, reaction }: ShotSituation,
): Modifier[] {
  return [
    { label: range === 'short' ? 'Short range' : 'Long range', value: weapon[range] ?? 0 },
    { label: 'Rapid fire', value: mode === 'rapid' ? -1 : 0 },
    { label: 'Standing watch', value: reaction === 'watch' ? -1 : 0 },
    { label: 'Large target', value: stats.s >= LARGE || stats.t >= LARGE ? 1 : 0 },
  ].filter(({ value }) => value);
}

function aim(context: AttackContext, shooter: Combatant, shot: ShotDraft): Omit<Aim, 'steps'> {
  if (shot.reaction === 'charge') return { hit: plainThreshold('Overwatch', 6), reroll: undefined };
  const { fleshWounds } = shooter.body;
  const skill = modified(statsOf(context, shooter).bs, -fleshWounds);
  const basis = { label: `BS ${skill}${fleshWounds ? ' after flesh wounds' : ''}`, value: hitNeed(skill) };
  const hit: Threshold = { need: Math.max(2, basis.value - totalOf(shot.hit)), basis, modifiers: shot.hit };
  const rerolls = shot.rerolls.map((label) => plainThreshold(label, hit.need));
  if (skill >= 6) rerolls.push(plainThreshold(`BS ${skill} second chance`, Math.max(4, 12 - skill)));
  return { hit, reroll: rerolls.sort((a, b) => a.need - b.need)[0] };
}

function ledgeOf(
  context: AttackContext,
  steps: Steps,
  target: Combatant,
  drop: ShotSituation['drop'],
  knockBack?: Modifier,
): Ledge | undefined {
  if (!drop || target.body.state !== 'standing') return;
  return {
    footing: characteristicTest('Initiative', statsOf(context, target).i, knockBack ? [knockBack] : []),
    onAnyHit: Boolean(knockBack),
    landing: drop === 'pit' ? undefined : fallStrike(context, steps, target, drop),
  };
}
