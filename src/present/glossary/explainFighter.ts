// A fighter's characteristics and kit, explained in its own numbers.

import { combatantOf, contextOf, currentStats, isVehicle } from '../../battle/queries/fighters';
import { nerveTestOf } from '../../battle/queries/morale';
import type { FighterId, Table } from '../../battle/world';
import type { Kit, Stats } from '../../content/gang';
import { counted, listed, STAT_NAMES, signed } from '../../content/words';
import { hooksOf } from '../../rules/attack/hooks';
import { hitNeed } from '../../rules/attack/planShot';
import { plainStrike, planStrike, woundNeed } from '../../rules/attack/planStrike';
import { breakAwayTest } from '../../rules/attack/planTest';
import { TARGET } from '../../rules/sequence/sequence';
import { HOPELESS, secondDieNeed } from '../../rules/steps/aim';
import { chanceToMeet } from '../../rules/tests';
import type { Trait } from '../../traits/trait';
import { rallyChance } from '../chances';
import { type Quality, qualitiesOf } from '../qualities';
import { shownStats } from '../status';
import { COVER_WORDS, percent } from '../wording';
import { rewording } from './rewording';
import { type Explanation, STAT_USES } from './terms';

export const lines = (...all: (string | false | 0 | null | undefined)[]) => all.filter(Boolean).join('\n');

export const qualityLine =
  ({ world }: Table) =>
  ({ name, summary }: Quality) =>
    `${name}: ${rewording(name, world.terms.rules)?.text ?? summary}`;

export function hitWords(need: number) {
  if (need >= HOPELESS) return 'cannot hit';
  return need > 6 ? `hits on a 6 and then ${secondDieNeed(need)}+` : `hits on ${need}+`;
}

export const COMMON = 3;

const IN_PLAY: Record<keyof Stats, (value: number, table: Table, id: FighterId) => string> = {
  ws: (ws) => `This fighter scores its highest die ${signed(ws)}.`,
  bs: (bs) => `This fighter ${hitWords(hitNeed(bs))}, before modifiers.`,
  s: (s) => `Bare-handed, this fighter wounds Toughness ${COMMON} on ${woundNeed(s, COMMON)}+.`,
  t: (t) =>
    `Strength ${COMMON} wounds this fighter on ${woundNeed(COMMON, t)}+, and Strength ${COMMON + 1} on ${woundNeed(COMMON + 1, t)}+.`,
  w: (w, { world }, id) => `This fighter has ${w} left of ${world.fighter[id].stats.w}.`,
  i: (_, table, id) =>
    `This fighter breaks away from a melee ${percent(chanceToMeet(breakAwayTest(contextOf(table), combatantOf(table.world, id), 'disengage'), 1))} of the time.`,
  a: (a) => `This fighter rolls ${counted(a, 'die', 'dice')}, and one more with a melee weapon or pistol in each hand.`,
  ld(ld, table, id) {
    const { value: need } = nerveTestOf(table, id).threshold.basis;
    const lent = need > ld ? `, on the leader's ${need}` : '';
    return `This fighter keeps its nerve ${percent(rallyChance(table, id))} of the time${lent}.`;
  },
};

const OF_VEHICLES: Partial<Record<keyof Stats, string>> = {
  s: 'The Strength of each hit when it rams.',
  i: 'Its driver’s, which sets its place in the order.',
  bs: 'Its gunner’s, for a mounted gun.',
  w: 'The damage that it can take. At the last wound it is wrecked, with no injury roll.',
};

const WITH_A_POOL: Partial<Record<keyof Stats, (value: number, most: number) => string>> = {
  s: () => 'Added to the D6 of damage for a weapon that strikes at its user’s Strength.',
  t: (t) => `Every hit does ${t} less damage.`,
  w: (w, most) => `Damage comes off this pool, and at 0 the fighter is Out of Action. It has ${w} left of ${most}.`,
};

export const poolText = ({ plating, stats }: Kit, stat: keyof Stats, value: number) =>
  plating === undefined ? undefined : WITH_A_POOL[stat]?.(value, stats.w);

export const platingText = (plating: number) => `${counted(plating, 'point')} of armour, taken off each hit.`;

function changesTo(table: Table, id: FighterId, stat: keyof Stats) {
  const { fighter, body } = table.world;
  const printed = fighter[id].stats[stat];
  const current = currentStats(table, id)[stat];
  const names = traitsChanging(table, id, stat);
  return [
    current !== printed && `${current > printed ? 'Raised' : 'Lowered'} from ${printed} by ${listed(names)}.`,
    stat !== 'w' &&
      shownStats(table, id)[stat] < current &&
      `Lowered from ${current} by ${counted(body[id].fleshWounds, 'flesh wound')}.`,
  ];
}

function traitsChanging(table: Table, id: FighterId, stat: keyof Stats) {
  const { stats, armour } = table.world.fighter[id];
  return (hooksOf(contextOf(table), combatantOf(table.world, id), table.world.arms[id].held) as Trait[]).flatMap(
    (trait) => {
      const changed = { ...stats };
      trait.stats?.(changed);
      if (changed[stat] === stats[stat]) return [];
      return armour?.traits.some((own) => table.ruleset.traits[own] === trait) ? armour.name.toLowerCase() : trait.name;
    },
  );
}

export function explainStat(table: Table, id: FighterId, stat: keyof Stats): Explanation {
  const value = shownStats(table, id)[stat];
  const driven = isVehicle(table.world, id) && OF_VEHICLES[stat];
  if (driven) return { title: `${STAT_NAMES[stat]} ${value}`, text: driven };
  const pooled = poolText(table.world.fighter[id], stat, value);
  return {
    title: `${STAT_NAMES[stat]} ${value}`,
    text: lines(pooled || lines(STAT_USES[stat], IN_PLAY[stat](value, table, id)), ...changesTo(table, id, stat)),
  };
}

export function explainArmour(table: Table, id: FighterId): Explanation {
  const context = contextOf(table);
  const wearer = combatantOf(table.world, id);
  const { armour } = wearer.kit;
  const saveIn = (label: string, value: number) => {
    const draft = { ...plainStrike('shot', label, COMMON), save: [{ label, value }] };
    const { save, saveDice, toll } = planStrike(context, context.ruleset.steps, draft, wearer, TARGET);
    if (toll) return `${label}: ${toll.soak.value} less damage.`;
    const chance = chanceToMeet(save, saveDice);
    return `${label}: ${chance ? `saves on ${save.need}+${saveDice > 1 ? ' with two dice' : ''} (${percent(chance)})` : 'no save'}.`;
  };
  return {
    title: armour?.name ?? 'No armour',
    text: lines(
      wearer.kit.plating === undefined
        ? 'A save cancels a wound. Against a shot with no save modifier:'
        : `${platingText(wearer.kit.plating)} With Toughness, against a shot that pierces none of it:`,
      ...COVER_WORDS.map(saveIn),
      ...(armour ? qualitiesOf(armour) : []).map(qualityLine(table)),
    ),
  };
}
