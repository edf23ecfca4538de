// What a trait may change while an attack is planned. Hooks edit a draft; they never roll or touch the world.
// Order: the weapon's traits (for `defend`, those of the weapons in hand), the armour's, the fighter's own, its marks,
// the battle's conditions, the books' rules, then the GM's modifiers. The attacker's hooks run before the target's.
import { type Arm, armsOf } from '../../content/arms';
import type { Kit, Stats } from '../../content/gang';
import type { HouseRules } from '../../content/houseRules';
import type { Body } from '../body';
import type { Steps } from '../steps/coreSteps';
import type { AmmoDraft, FightDraft, ReachDraft, ShotDraft, StrikeDraft, TestDraft } from './drafts';
import { hooksOfModifiers } from './gmModifiers';

/** A fighter as an attack sees it. Weapons and loads are named by their slots. */
export interface Combatant {
  kit: Kit;
  body: Body;
  held: readonly number[];
  /** The supplies that have run out. */
  jammed: readonly number[];
  /** Dies at its last wound, with no injury roll. */
  expendable: boolean;
}

export interface AttackHooks {
  stats?(stats: Stats): void;
  /** The bearer takes a characteristic or Leadership test. */
  test?(test: TestDraft, fighter: Combatant): void;
  /** The bearer shoots. */
  shoot?(shot: ShotDraft, fighter: Combatant, context: AttackContext): void;
  /** For a book's rule: the bearer readies a throw. */
  reach?(reach: ReachDraft, fighter: Combatant, context: AttackContext): void;
  /** The bearer is shot at. */
  targeted?(shot: ShotDraft, fighter: Combatant): void;
  /** The bearer's weapon may have to make ammo rolls. */
  ammo?(ammo: AmmoDraft): void;
  /** The bearer fights, holding the weapon. */
  fight?(fight: FightDraft, fighter: Combatant, context: AttackContext): void;
  /** The bearer fights, carrying the weapon in hand or not. */
  burden?(fight: FightDraft): void;
  /** Whether the trait is a choice that is open in this fight. The draft's `tactic` names the one chosen. */
  tactic?(fight: FightDraft, fighter: Combatant): boolean;
  /** For a tactic: it uses no weapon, whatever is in hand. */
  weaponless?: true;
  /** For a melee weapon's trait: from how many cells away it strikes, as the fighter holds it. */
  span?(fighter: Combatant, weapon: Arm): number;
  /** The bearer takes up its melee weapons when it is charged. */
  drawsWhenCharged?: true;
  /** The bearer scores a hit. */
  strike?(strike: StrikeDraft, striker: Combatant, context: AttackContext): void;
  /** The bearer takes a hit. */
  defend?(strike: StrikeDraft, fighter: Combatant, context: AttackContext): void;
  /** Adds, drops or replaces steps of an attack that the bearer is part of. */
  steps?(steps: Steps): Steps;
}

export interface AttackContext<Hooks = AttackHooks> {
  ruleset: { traits: Readonly<Record<string, Hooks>>; steps: Steps };
  houseRules: HouseRules;
  conditions: readonly string[];
  /** Those of the optional books that are in force. */
  rules?: readonly string[];
}

const rulesByHook = new WeakMap<readonly string[], Map<unknown, unknown[]>>();

/** Most of the books' many rules have no say in any one hook. */
function rulesWith<Hooks>(traits: Readonly<Record<string, Hooks>>, rules: readonly string[], hook?: keyof Hooks) {
  let byHook = rulesByHook.get(rules);
  if (!byHook) {
    byHook = new Map();
    rulesByHook.set(rules, byHook);
  }
  let found = byHook.get(hook) as Hooks[] | undefined;
  if (!found) {
    found = rules.map((id) => traits[id]).filter((rule) => hook === undefined || rule[hook]);
    byHook.set(hook, found);
  }
  return found;
}

/** The hooks in force for a fighter using some of its arms, in the order that they run. Naming the one that is wanted is quicker. */
export function hooksOf<Hooks>(
  { ruleset: { traits }, conditions, rules }: AttackContext<Hooks>,
  { kit, body: { marks, spent } }: Combatant,
  slots: readonly number[],
  hook?: keyof Hooks,
): Hooks[] {
  const hooks: Hooks[] = [];
  for (const slot of slots) for (const id of armsOf(kit)[slot].traits) hooks.push(traits[id]);
  if (kit.armour) for (const id of kit.armour.traits) hooks.push(traits[id]);
  for (const id of kit.traits) if (!spent.includes(id)) hooks.push(traits[id]);
  for (const id of marks) if (!kit.traits.includes(id)) hooks.push(traits[id]);
  for (const id of conditions) hooks.push(traits[id]);
  if (rules) for (const rule of rulesWith(traits, rules, hook)) hooks.push(rule);
  if (kit.modifiers) hooks.push(hooksOfModifiers(kit.modifiers) as Hooks);
  return hooks;
}

export function statsOf(context: AttackContext, fighter: Combatant): Stats {
  const stats = { ...fighter.kit.stats };
  for (const hooks of hooksOf(context, fighter, fighter.held, 'stats')) hooks.stats?.(stats);
  return stats;
}

export function stepsFor(context: AttackContext, fighters: readonly Combatant[]) {
  const changers: AttackHooks[] = [];
  for (const fighter of fighters)
    for (const hooks of hooksOf(context, fighter, fighter.held, 'steps'))
      if (hooks.steps && !changers.includes(hooks)) changers.push(hooks);
  return changers.reduce((steps, trait) => trait.steps?.(steps) ?? steps, context.ruleset.steps);
}

export const isLoaded = ({ kit, jammed }: Pick<Combatant, 'kit' | 'jammed'>, slot: number) =>
  !jammed.includes(armsOf(kit)[slot].supply);
