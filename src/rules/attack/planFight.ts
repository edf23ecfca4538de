import { modified } from '../body';
import { type Modifier, totalFrom, totalOf } from '../roll';
import { ATTACKER, opponentOf, type Pair, type Role, TARGET } from '../sequence/sequence';
import type { Attack } from '../steps/attack';
import type { Pool } from '../steps/contest';
import type { Flurry } from '../steps/flurry';
import { type AttackContext, type Combatant, type FightDraft, hooksOf, statsOf, stepsFor } from './hooks';
import { draftStrike, partyOf, planStrike } from './planStrike';

/** One fighter's circumstances in a fight. */
export interface Footing {
  charging?: boolean;
  highGround?: boolean;
  obstacle?: boolean;
  outnumbered?: boolean;
  firedOverwatch?: boolean;
  engagedElsewhere?: boolean;
}

/** The weapons in hand that count in a fight: the first two that are for melee or are loaded pistols. */
export function meleeSlots({ kit, held, jammed }: Combatant) {
  return held
    .filter((slot) => ['melee', 'pistol'].includes(kit.weapons[slot].kind) && !jammed.includes(slot))
    .slice(0, 2);
}

export function planFight(context: AttackContext, fighters: Pair<Combatant>, footings: Pair<Footing>): Attack {
  const drafts = fighters.map((fighter, role) => draftFight(context, fighter, footings[role]));
  const fullParries = (role: Role) => (drafts[opponentOf(role)].unparryable ? 0 : drafts[role].parries);
  const parries = (role: Role) => {
    const lesserCount = !drafts[opponentOf(role)].unparryable && !fullParries(opponentOf(role));
    return fullParries(role) + (lesserCount ? drafts[role].lesserParries : 0);
  };

  const steps = stepsFor(context, fighters);
  const stats = fighters.map((fighter) => statsOf(context, fighter));
  const pool = (role: Role): Pool => ({
    steps: steps.pool,
    by: role,
    dice: totalFrom([
      { label: 'Attacks', value: stats[role].a },
      ...(drafts[role].paired ? [{ label: 'Two weapons', value: 1 }] : []),
    ]),
    parriesAgainst: Math.max(0, parries(opponentOf(role)) - parries(role)),
    fumbleCost: drafts[role].fumbleCost,
    bonus: totalFrom([...weaponSkill(stats[role].ws, drafts[role].weaponSkill), ...drafts[role].score]),
  });
  const flurry = (role: Role): Flurry => {
    const slots = meleeSlots(fighters[role]);
    const rival = opponentOf(role);
    const strikeWith = (slot?: number) =>
      planStrike(context, steps, draftStrike(context, 'melee', fighters[role], slot), fighters[rival], rival);
    return {
      steps: steps.flurry,
      strikes: slots.length ? slots.map(strikeWith) : [strikeWith()],
      finishes: !footings[role].engagedElsewhere,
    };
  };
  const lead = stats[ATTACKER].i - stats[TARGET].i;
  const quicker = lead ? (lead > 0 ? ATTACKER : TARGET) : null;
  const party = (fighter: Combatant) =>
    partyOf(
      fighter,
      meleeSlots(fighter).find((slot) => fighter.kit.weapons[slot].kind === 'pistol'),
    );
  return {
    steps: steps.attack,
    parties: [party(fighters[ATTACKER]), party(fighters[TARGET])],
    volley: undefined,
    fight: {
      contest: { steps: steps.contest, pools: [pool(ATTACKER), pool(TARGET)], quicker },
      flurries: [flurry(ATTACKER), flurry(TARGET)],
    },
    ledge: undefined,
  };
}

function weaponSkill(printed: number, changes: Modifier[]): Modifier[] {
  const floor = modified(printed, totalOf(changes)) - printed - totalOf(changes);
  return [
    { label: 'WS', value: printed },
    ...changes,
    ...(floor ? [{ label: 'WS can fall no lower', value: floor }] : []),
  ];
}

function draftFight(context: AttackContext, fighter: Combatant, footing: Footing): FightDraft {
  const slots = meleeSlots(fighter);
  const applying = (...entries: [applies: unknown, label: string, value: number][]) =>
    entries.filter(([applies]) => applies).map(([, label, value]) => ({ label, value }));
  const { fleshWounds } = fighter.body;
  const draft: FightDraft = {
    weaponSkill: applying([fleshWounds, 'Flesh wounds', -fleshWounds], [footing.firedOverwatch, 'Fired overwatch', -1]),
    score: applying(
      [footing.charging, 'Charging', 1],
      [footing.highGround, 'High ground', 1],
      [footing.obstacle, 'Obstacle', -1],
      [footing.outnumbered, 'Outnumbered', -1],
    ),
    paired: slots.length === 2 && slots.every((slot) => fighter.kit.weapons[slot].hands < 2),
    parries: 0,
    lesserParries: 0,
    unparryable: false,
    fumbleCost: 1,
  };
  for (const hooks of hooksOf(context, fighter, slots)) hooks.fight?.(draft);
  for (const hooks of new Set(hooksOf(context, fighter, [...fighter.kit.weapons.keys()]))) hooks.burden?.(draft);
  return draft;
}
