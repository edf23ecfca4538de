import { armOf } from '../../content/arms';
import type { Weapon } from '../../content/items';
import { modified } from '../body';
import { type Modifier, plainThreshold, type Threshold, totalOf } from '../roll';
import { ATTACKER } from '../sequence/sequence';
import type { Aim } from '../steps/aim';
import type { Attack, Volley } from '../steps/attack';
import type { Steps } from '../steps/coreSteps';
import type { ShotDraft } from './drafts';
import { type FireMode, partnerOf, shotsIn } from './fireModes';
import { type AttackContext, type Combatant, hooksOf, isLoaded, statsOf, stepsFor } from './hooks';
import { bystander, partyOf } from './planAmmo';
import { type Depth, ledgeOf } from './planFall';
import { draftShot, planCatch, suppressionOf, volleyOf } from './planVolley';

const LARGE = 5;

export interface ShotSituation {
  slot: number;
  mode: FireMode;
  range: 'short' | 'long';
  cover: 0 | 1 | 2;
  moved: boolean;
  ran?: boolean;
  smoke?: boolean;
  reaction?: ShotDraft['reaction'];
  hiding?: boolean;
  /** The shooter is in a melee, and has no bonus for range. */
  inMelee?: true;
  /** How far off the target is, and whether it cannot be made to duck. Only a book needs either. */
  cells?: number;
  steady?: true;
  /** What the target would fall from where it stands. */
  drop?: Depth;
  /** This target's share of a burst, whose ammo rolls are made apart. */
  share?: number;
}

export const hitNeed = (skill: number) => Math.max(2, 7 - skill);

/** In cells. */
export function reachOf(context: AttackContext, fighter: Combatant, weapon: Weapon, runUp = 0) {
  if (!context.rules || !weapon.reach) return plainReachOf(context, fighter, weapon);
  const reach = { weapon, runUp, cells: plainReachOf(context, fighter, weapon) };
  for (const id of context.rules) context.ruleset.traits[id].reach?.(reach, fighter, context);
  return reach.cells;
}

function plainReachOf(context: AttackContext, fighter: Combatant, { reach, range, template }: Weapon) {
  if (reach === 'throw') return 4 + 2 * statsOf(context, fighter).s;
  return reach ?? (template?.shape === 'cone' ? template.size : (range ?? Number.POSITIVE_INFINITY));
}

function draftFor(context: AttackContext, shooter: Combatant, situation: ShotSituation, target?: Combatant) {
  const { slot, range, mode, reaction, smoke } = situation;
  const large = target && Math.max(target.kit.stats.s, target.kit.stats.t) >= LARGE;
  const ranged = armOf(shooter.kit, slot)[range] ?? 0;
  const hit: Modifier[] = [
    {
      label: range === 'short' ? 'Short range' : 'Long range',
      value: situation.inMelee ? Math.min(0, ranged) : ranged,
    },
    { label: 'Rapid fire', value: mode === 'rapid' ? -1 : 0 },
    { label: 'Standing watch', value: reaction === 'watch' ? -1 : 0 },
    { label: 'Large target', value: large ? 1 : 0 },
  ].filter(({ value }) => value);
  const shot = draftShot(context, shooter, slot, {
    hit,
    veils: smoke ? [{ label: 'Smoke', value: -1 }] : [],
    ...situation,
  });
  if (target) for (const hooks of hooksOf(context, target, [], 'targeted')) hooks.targeted?.(shot, target);
  if (shot.lastResort && !situation.cover && !shot.veils.length) shot.veils.push(shot.lastResort);
  return shot;
}

function aimOf(context: AttackContext, { aim: steps }: Steps, shooter: Combatant, shot: ShotDraft): Aim {
  const { evasions } = shot;
  if (shot.reaction === 'charge') return { steps, hit: shot.snap, reroll: undefined, rerollOne: undefined, evasions };
  const { fleshWounds } = shooter.body;
  const skill = modified(statsOf(context, shooter).bs, -fleshWounds);
  const basis = { label: `BS ${skill}${fleshWounds ? ' after flesh wounds' : ''}`, value: hitNeed(skill) };
  const modifiers = [...shot.hit, ...shot.veils];
  const usual = { need: Math.max(2, basis.value - totalOf(modifiers)), basis, modifiers };
  const hit: Threshold = shot.fixed ?? (shot.atWorst && shot.atWorst.need < usual.need ? shot.atWorst : usual);
  const secondChance = skill >= 6 ? [plainThreshold(`BS ${skill} second chance`, Math.max(4, 12 - skill))] : [];
  const bestOf = (labels: string[]) =>
    [...labels.map((label) => plainThreshold(label, hit.need)), ...secondChance].sort((a, b) => a.need - b.need)[0];
  return {
    steps,
    hit,
    reroll: bestOf(shot.rerolls),
    rerollOne: bestOf([...shot.rerolls, ...shot.rerollsOfOne]),
    evasions,
    ...(shot.suppression?.margin && !shot.weapon.template && { margin: shot.suppression.margin }),
  };
}

/** A blast's roll to hit the ground, which takes no account of who stands there. */
export const planLob = (context: AttackContext, shooter: Combatant, situation: ShotSituation): Aim =>
  aimOf(context, stepsFor(context, [shooter]), shooter, draftFor(context, shooter, situation));

/** A shot's roll to hit alone, which is enough to tell whether it can. Undefined if it cannot miss. */
export function planAim(context: AttackContext, shooter: Combatant, target: Combatant, situation: ShotSituation) {
  const shot = draftFor(context, shooter, situation, target);
  return shot.sure ? undefined : aimOf(context, context.ruleset.steps, shooter, shot);
}

function cookOffOf(context: AttackContext, carrier: Combatant): Volley['cookOff'] {
  const { weapons } = carrier.kit;
  const slot = weapons.findIndex(
    ({ kind, strength }, place) => kind === 'explosive' && strength && isLoaded(carrier, place),
  );
  if (slot >= 0)
    return { slot, cause: weapons[slot].name, blast: planCatch(context, carrier, slot, carrier, { accident: true }) };
}

export function planShot(
  context: AttackContext,
  shooter: Combatant,
  target: Combatant,
  situation: ShotSituation,
): Attack {
  const { slot, mode, reaction, share } = situation;
  const shot = draftFor(context, shooter, situation, target);
  const steps = stepsFor(context, [{ ...shooter, held: [slot] }, target]);
  shot.suppression &&= situation.steady ? undefined : suppressionOf(context, shot, target);
  const partner = mode === 'paired' ? partnerOf(shooter, slot) : undefined;
  return {
    steps: steps.attack,
    parties: [share ? bystander(shooter) : partyOf(context, steps, shooter, ATTACKER, slot), bystander(target)],
    volley: {
      ...volleyOf(context, steps, [shooter, target], slot, shot),
      shots: reaction === 'charge' ? 1 : (share ?? shotsIn(shot.weapon, mode)),
      aim: shot.sure ? undefined : aimOf(context, steps, shooter, shot),
      owesAmmo: shot.weapon.ammo !== null || Boolean(shot.hazard),
      cookOff: reaction === 'charge' || shot.sure ? undefined : cookOffOf(context, target),
      encore:
        partner === undefined
          ? undefined
          : {
              slot: partner,
              attack: withoutCookOff(
                planShot(context, shooter, target, { ...situation, slot: partner, mode: 'single' }),
              ),
            },
    },
    ledge: ledgeOf(context, steps, target, situation.drop, shot.knockBack),
    ...(shot.hazard && !share && { hazard: shot.hazard(slot) }),
  };
}

/** Two pistols make one attack, so only the first can set a grenade off. */
const withoutCookOff = (attack: Attack): Attack => ({
  ...attack,
  volley: { ...(attack.volley as Volley), cookOff: undefined },
});
