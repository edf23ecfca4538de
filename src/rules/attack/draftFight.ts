// One fighter's side of a fight, before the two are set against each other.
import { armOf, armsOf } from '../../content/arms';
import type { FightDraft } from './drafts';
import { handsFilledBy } from './hands';
import { type AttackContext, type Combatant, hooksOf, isLoaded, statsOf } from './hooks';
import type { Depth } from './planFall';

/** One fighter's circumstances in a fight. */
export interface Footing {
  charging?: boolean;
  highGround?: boolean;
  obstacle?: boolean;
  /** How many enemies engage it, if that is more than engage its opponent. */
  outnumberedBy?: number;
  firedOverwatch?: boolean;
  engagedElsewhere?: boolean;
  afraid?: boolean;
  hated?: boolean;
  tactic?: string;
  /** The cells between the two, where they are not in contact. */
  gap?: number;
  /** What it would fall if it were thrown. */
  drop?: Depth;
}

/** `foes` engage a fighter, and `rivalFoes` engage its opponent. */
export const crowding = (foes: number, rivalFoes: number): Footing => ({
  outnumberedBy: foes > rivalFoes ? foes : 0,
  engagedElsewhere: foes > 1,
});

/** What a weapon in hand strikes as, or -1 if it does not count in a fight. */
const meleeSlotOf = (fighter: Combatant, held: number) =>
  armsOf(fighter.kit).findIndex(
    ({ host, kind, tags }, place) =>
      host === held &&
      (kind === 'melee' || (kind === 'pistol' && !tags.includes('no-melee'))) &&
      isLoaded(fighter, place),
  );

/** The first two weapons in hand that are for melee or are loaded pistols. */
export const meleeSlots = (fighter: Combatant) =>
  fighter.held
    .map((held) => meleeSlotOf(fighter, held))
    .filter((slot) => slot >= 0)
    .slice(0, 2);

/** From how many cells away a weapon in hand strikes. */
export function spanOf({ ruleset }: AttackContext, fighter: Combatant, slot: number) {
  const arm = armOf(fighter.kit, slot);
  return Math.max(1, ...arm.traits.map((id) => ruleset.traits[id].span?.(fighter, arm) ?? 1));
}

/** Those of its weapons that can strike across a gap, if there is one. */
export const slotsAcross = (context: AttackContext, fighter: Combatant, gap?: number) =>
  gap ? meleeSlots(fighter).filter((slot) => spanOf(context, fighter, slot) >= gap) : meleeSlots(fighter);

/** A fighter as it is when it uses a tactic. */
export const armedFor = ({ ruleset }: AttackContext, fighter: Combatant, tactic?: string): Combatant =>
  tactic && ruleset.traits[tactic].weaponless ? { ...fighter, held: [] } : fighter;

export const dearestFirst = ({ kit }: Combatant, slots: readonly number[]) =>
  slots.toSorted((a, b) => armOf(kit, b).cost - armOf(kit, a).cost);

/** What a fighter holds by the time that a charge lands. */
export function heldWhenCharged(context: AttackContext, fighter: Combatant): readonly number[] {
  if (
    meleeSlots(fighter).length ||
    !hooksOf(context, fighter, [], 'drawsWhenCharged').some((hooks) => hooks.drawsWhenCharged)
  )
    return fighter.held;
  const { weapons } = fighter.kit;
  const [first, ...others] = dearestFirst(
    fighter,
    [...weapons.keys()].filter((slot) => meleeSlotOf(fighter, slot) >= 0),
  );
  if (first === undefined) return fighter.held;
  const second = others.filter((slot) => handsFilledBy(weapons[slot]) + handsFilledBy(weapons[first]) <= 2).slice(0, 1);
  return [first, ...second].sort((a, b) => a - b);
}

export function draftFight(
  context: AttackContext,
  fighter: Combatant,
  footing: Footing,
  attacking: boolean,
): FightDraft {
  // One who is out of reach still defends itself with all that it holds.
  const slots = slotsAcross(context, fighter, attacking ? footing.gap : undefined);
  const applying = (...entries: [applies: unknown, label: string, value: number][]) =>
    entries.filter(([applies]) => applies).map(([, label, value]) => ({ label, value }));
  const { fleshWounds } = fighter.body;
  const draft: FightDraft = {
    attacking,
    charging: Boolean(footing.charging),
    attacks: statsOf(context, fighter).a,
    outnumberedBy: footing.outnumberedBy ?? 0,
    hated: Boolean(footing.hated),
    tactic: footing.tactic,
    weaponSkill: applying([fleshWounds, 'Flesh wounds', -fleshWounds], [footing.firedOverwatch, 'Fired overwatch', -1]),
    score: applying(
      [footing.charging, 'Charging', 1],
      [footing.highGround, 'High ground', 1],
      [footing.obstacle, 'Obstacle', -1],
      [footing.outnumberedBy, 'Outnumbered', -1],
    ),
    dice: [],
    oneDie: footing.afraid ? 'Fear' : undefined,
    rerollsUpTo: 0,
    paired: slots.length === 2 && slots.every((slot) => armOf(fighter.kit, slot).hands < 2),
    parries: 0,
    lesserParries: 0,
    unparryable: false,
    fumbleCost: 1,
    gambits: [],
  };
  for (const hooks of hooksOf(context, fighter, slots, 'fight')) hooks.fight?.(draft, fighter, context);
  for (const hooks of new Set(hooksOf(context, fighter, [...fighter.kit.weapons.keys()], 'burden')))
    hooks.burden?.(draft);
  if (!footing.gap) return draft;
  const paired = draft.paired && (!attacking || slots.length === 2);
  return { ...draft, paired, gambits: [], bonusHit: undefined, fists: undefined };
}

/** The ids of the traits that a fighter could choose to use in a fight. */
export function tacticsOf(context: AttackContext, fighter: Combatant, attacking: boolean, charging = false): string[] {
  const { traits } = context.ruleset;
  const { kit } = fighter;
  const all = context.rules
    ? [...new Set([...kit.traits, ...meleeSlots(fighter).flatMap((slot) => armOf(kit, slot).traits), ...context.rules])]
    : kit.traits;
  const known = all.filter((id) => traits[id].tactic);
  return known.filter((id) => traits[id].tactic?.(draftFight(context, fighter, { charging }, attacking), fighter));
}
