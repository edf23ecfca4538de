// The part of a shot that comes after the roll to hit, and attacks that hit without one.
import { type Amount, raised } from '../../content/amount';
import { armOf } from '../../content/arms';
import { plainThreshold } from '../roll';
import { TARGET } from '../sequence/sequence';
import type { Attack, Volley } from '../steps/attack';
import type { Steps } from '../steps/coreSteps';
import type { Strike } from '../steps/strike';
import type { ShotDraft, StrikeDraft } from './drafts';
import { type AttackContext, type Combatant, hooksOf, stepsFor } from './hooks';
import { bystander } from './planAmmo';
import { type Depth, ledgeOf } from './planFall';
import { draftStrike, planStrike } from './planStrike';
import { draftTest, resistanceTo } from './planTest';

const COVER_LABELS = ['', 'Light cover', 'Heavy cover'];
const SNAP = plainThreshold('Overwatch', 6);

type Circumstances = Partial<
  Pick<ShotDraft, 'mode' | 'moved' | 'ran' | 'reaction' | 'cover' | 'hiding' | 'hit' | 'veils' | 'cells' | 'screen'>
>;

/** A shot as the shooter's side of it stands, before the target has a say. */
export function draftShot(
  context: AttackContext,
  shooter: Combatant,
  slot: number,
  how: Circumstances = {},
): ShotDraft {
  const shot: ShotDraft = {
    weapon: armOf(shooter.kit, slot),
    mode: how.mode ?? 'single',
    moved: how.moved ?? false,
    ran: how.ran ?? false,
    reaction: how.reaction,
    cover: how.cover ?? 0,
    hiding: how.hiding ?? false,
    hit: how.hit ?? [],
    veils: how.veils ?? [],
    cells: how.cells,
    screen: how.screen,
    seesInDark: false,
    snap: SNAP,
    rerolls: [],
    rerollsOfOne: [],
    evasions: [],
    hitsPerShot: 1,
    hitsPerSix: 0,
    fewestHits: 0,
    hitsOnNearest: 0,
  };
  for (const hooks of hooksOf(context, shooter, [slot], 'shoot')) hooks.shoot?.(shot, shooter, context);
  shot.infraRed &&= shot.cover > 0;
  if (shot.infraRed) shot.cover--;
  return shot;
}

export const suppressionOf = (context: AttackContext, { suppression }: ShotDraft, target: Combatant) =>
  suppression && !draftTest(context, target, 'ld', 'pinning').waiver ? suppression : undefined;

export const plainVolley = (strike: Strike, shots: Amount = 1): Volley => ({
  shots,
  fewest: 0,
  aim: undefined,
  owesAmmo: false,
  hitsPerShot: 1,
  hitsPerSix: 0,
  strike,
  critical: undefined,
  affliction: undefined,
  cookOff: undefined,
  forfeits: undefined,
  encore: undefined,
});

export function volleyOf(
  context: AttackContext,
  steps: Steps,
  [shooter, target]: readonly Combatant[],
  slot: number,
  shot: ShotDraft,
): Volley {
  const { weapon, cover, hiding, critical, affliction, hitsPerShot, hitsPerSix } = shot;
  const strikeOf = (kind: StrikeDraft['kind'], adjust?: ShotDraft['critical']) => {
    const draft = draftStrike(context, kind, shooter, slot);
    const seen = cover + Number(Boolean(shot.infraRed));
    if (seen) draft.save.push({ label: COVER_LABELS[seen], value: seen });
    if (shot.infraRed) draft.save.push({ label: 'Infra-red', value: -1 });
    if (hiding) draft.save.push({ label: 'Hiding', value: 1 });
    shot.aimed?.(draft, target);
    adjust?.(draft);
    return planStrike(context, steps, draft, target, TARGET);
  };
  return {
    ...plainVolley(strikeOf(weapon.template ? 'area' : 'shot')),
    hitsPerShot,
    hitsPerSix,
    critical: critical && strikeOf('shot', critical),
    affliction: affliction && {
      mark: affliction.mark,
      cause: affliction.cause,
      ...(affliction.against
        ? resistanceTo(context, target, affliction.against, affliction.stat)
        : { test: undefined }),
      lesser: affliction.lesser,
      strike: affliction.hurts && strikeOf('mishap'),
    },
    forfeits: shot.forfeit && weapon.host,
    ...(shot.suppression && { suppression: shot.suppression }),
  };
}

export interface Catching extends Pick<ShotDraft, 'screen'> {
  nearest?: boolean;
  drop?: Depth;
  accident?: boolean;
  /** The victim cannot be made to duck. */
  steady?: boolean;
}

/** What a template does to one fighter under it. */
export function planCatch(
  context: AttackContext,
  source: Combatant,
  slot: number,
  victim: Combatant,
  { nearest, drop, accident, screen, steady }: Catching = {},
): Attack {
  // Nobody's skill guides a grenade that goes off by accident.
  const shooter = accident ? { ...source, kit: { ...source.kit, traits: [] } } : source;
  const shot = draftShot(context, shooter, slot, { screen });
  shot.suppression &&= steady ? undefined : suppressionOf(context, shot, victim);
  const steps = stepsFor(context, [{ ...shooter, held: [slot] }, victim]);
  return {
    steps: steps.attack,
    parties: [bystander(source), bystander(victim)],
    volley: {
      ...volleyOf(context, steps, [shooter, victim], slot, shot),
      shots: raised(shot.weapon.hits, nearest ? shot.hitsOnNearest : 0),
      fewest: shot.fewestHits,
      ...(shot.mostHits && { most: shot.mostHits }),
    },
    ledge: ledgeOf(context, steps, victim, drop),
  };
}

/** One hit that nobody aimed, such as a burn. */
export function planMishap(context: AttackContext, victim: Combatant, draft: StrikeDraft): Attack {
  const steps = stepsFor(context, [victim]);
  const volley = plainVolley(planStrike(context, steps, draft, victim, TARGET));
  return { steps: steps.attack, parties: [bystander(victim), bystander(victim)], volley };
}

/** One hit that its victim has no chance to answer. */
export function planBlow(context: AttackContext, striker: Combatant, victim: Combatant, draft: StrikeDraft): Attack {
  return { ...planMishap(context, victim, draft), parties: [bystander(striker), bystander(victim)] };
}
