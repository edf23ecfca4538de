// The named numbers behind an attack's odds.

import { signed } from '../../../content/words';
import { attackOdds, type Ending, expected } from '../../../rules/attack/attackOdds';
import type { Body } from '../../../rules/body';
import { fateOf } from '../../../rules/body';
import type { Modifier, Threshold } from '../../../rules/roll';
import { isCertain } from '../../../rules/roll';
import { ATTACKER, opponentOf, type Role, TARGET } from '../../../rules/sequence/sequence';
import type { Aim } from '../../../rules/steps/aim';
import { HOPELESS, secondDieNeed } from '../../../rules/steps/aim';
import type { Attack, Fight, Volley } from '../../../rules/steps/attack';
import { outcomesIn } from '../../../rules/steps/hazard';
import type { Strike } from '../../../rules/steps/strike';
import { negated, type Toll } from '../../../rules/steps/toll';
import { chanceToMeet } from '../../../rules/tests';
import { RULESET } from '../../../ruleset/ruleset';
import { explain } from '../../glossary';
import { qualityOf, traitOf } from '../../qualities';
import { chanceToTell, spanText, tollText } from '../../tolls';
import { needText, percent } from '../../wording';

export interface Reason {
  label: string;
  value: string;
  /** Above 0 if it helps the player who is reading, below if it hinders. */
  favour?: number;
  /** It modifies the reason above. */
  minor?: boolean;
  /** What the label means. Sheets fill it in from the glossary. */
  hint?: string;
}

export interface StepOdds {
  name: string;
  need: string;
  chance: number;
  hint?: string;
}

export const hinted = (reasons: Reason[]) =>
  reasons.map((reason) => ({ ...reason, hint: reason.hint ?? explain(reason.label)?.text }));
export const hintedSteps = (steps: StepOdds[]) =>
  steps.map((step) => ({ ...step, hint: step.hint ?? explain(step.name)?.text }));

export const asReasons = (parts: readonly Modifier[], sign = 1): Reason[] =>
  parts.map(({ label, value }) => ({ label, value: signed(value), favour: value * sign }));

/** `sign` is -1 for a roll that the other side makes. */
export const reasonsOf = ({ basis, modifiers, under, reroll }: Threshold, step: string, sign = 1): Reason[] =>
  hinted([
    {
      label: `${step}: ${basis.label}`,
      value: under ? String(basis.value) : basis.value > 6 ? '—' : `${basis.value}+`,
    },
    ...asReasons(modifiers, sign).map((reason) => ({ ...reason, minor: true })),
    ...(reroll ? [{ label: reroll, value: 're-roll', favour: sign, minor: true }] : []),
  ]);

/** A test's number with its working, and what the dice must show. */
export const testReasons = (test: Threshold, dice = 1): Reason[] => [
  ...reasonsOf(test, 'Test'),
  { label: dice > 1 ? `${dice}D6` : 'One die', value: needText(test) },
];

export const hitText = ({ need }: Threshold) =>
  need <= 6 ? `${need}+` : need < HOPELESS ? `6, ${secondDieNeed(need)}+` : 'none';
const hasSave = ({ save, saveDice }: Strike) => save.need <= saveDice * 6;
export const saveText = (strike: Strike) =>
  hasSave(strike) ? `${strike.save.need}+${strike.saveDice > 1 ? ' 2D6' : ''}` : 'none';

/** For a roll that the victim makes to be spared. */
const sparing = (threshold: Threshold, effect: string): Reason => ({
  label: `${threshold.basis.label}: ${effect}`,
  value: isCertain(threshold) ? 'always' : needText(threshold),
  favour: -1,
});

const afterReasons = ({ riders = [], shrug }: Strike) => [
  ...riders.map(({ test, effect }) => test && sparing(test, effect)),
  shrug && sparing(shrug, 'ignores a point'),
];

function tollReasons(strike: Strike, toll: Toll): Reason[] {
  const { woundRolls, evasions, wards, damage, cushion, reprieve } = strike;
  const minor = (hint: string, reasons: Reason[]) => reasons.map((reason) => ({ ...reason, hint, minor: true }));
  return [
    ...evasions.map((evasion) => sparing(evasion, 'avoids the hit')),
    ...wards.map((ward) => sparing(ward, 'further save')),
    woundRolls !== 1 && { label: 'Damage rolls for each hit', value: String(woundRolls), favour: 1 },
    { label: 'Points of damage', value: tollText(strike) },
    toll.twice && { label: toll.twice.cause, value: 'best of 2', favour: 1, minor: true },
    ...minor('Added to the die, before any multiplier.', asReasons(toll.adds.parts)),
    damage !== 1 && { label: 'Multiple damage', value: `×${damage}`, favour: 1, minor: true },
    ...minor(
      'Counted after any multiplier. Armour that is pierced is added back.',
      asReasons(negated(toll.soak.parts)),
    ),
    ...afterReasons(strike),
    cushion && { label: `${cushion.cause}: keeps a point on`, value: `1–${cushion.upTo}`, favour: -1 },
    reprieve && { label: `${reprieve.cause}: cheats Out of Action`, value: 'once', favour: -1 },
  ].flatMap((reason) => reason || []);
}

export function strikeReasons(strike: Strike): Reason[] {
  const { wound, save, woundRolls, damage, out, evasions, wards, cushion, reprieve } = strike;
  if (!woundRolls) return [];
  if (strike.toll) return tollReasons(strike, strike.toll);
  return [
    ...evasions.map((evasion) => sparing(evasion, 'avoids the hit')),
    ...reasonsOf(wound, 'Wound'),
    ...reasonsOf(save, 'Save', -1),
    ...wards.map((ward) => sparing(ward, 'further save')),
    woundRolls !== 1 && { label: 'Wound rolls for each hit', value: String(woundRolls), favour: 1 },
    damage !== 1 && { label: 'Damage', value: String(damage), favour: 1 },
    ...afterReasons(strike),
    out.need !== 5 && {
      label: `${out.basis.label}: out on`,
      value: out.need > 6 ? 'never' : out.need > 1 ? needText(out) : 'any injury',
      favour: out.need > 6 ? -1 : 1,
    },
    cushion && { label: `${cushion.cause}: flesh wound on`, value: `1–${cushion.upTo}`, favour: -1 },
    reprieve && { label: `${reprieve.cause}: cheats Out of Action`, value: 'once', favour: -1 },
  ].flatMap((reason) => reason || []);
}

export function strikeSteps(strike: Strike): StepOdds[] {
  if (!strike.woundRolls) return [];
  if (strike.toll) {
    const hint = 'The wounds that one hit can take, and the chance that it takes any.';
    return [{ name: 'Damage', need: spanText(strike), chance: chanceToTell(strike), hint }];
  }
  return [
    { name: 'Wound', need: `${strike.wound.need}+`, chance: chanceToMeet(strike.wound, 1) },
    hasSave(strike)
      ? { name: 'Unsaved', need: saveText(strike), chance: 1 - chanceToMeet(strike.save, strike.saveDice) }
      : { name: 'No save', need: '', chance: 1 },
  ];
}

export function aimReasons({ hit, reroll, rerollOne, evasions }: Aim): Reason[] {
  const again = (threshold: Threshold, what: string) => ({
    label: `${threshold.basis.label}: ${what}`,
    value: hitText(threshold),
    favour: 1,
    minor: true,
  });
  return hinted([
    ...reasonsOf(hit, 'Hit'),
    ...(reroll ? [again(reroll, 're-roll')] : []),
    ...(rerollOne && rerollOne.need !== reroll?.need ? [again(rerollOne, 're-roll a 1')] : []),
    ...evasions.map((evasion) => ({ ...sparing(evasion, 'avoids the hit'), minor: true })),
  ]);
}

export function volleyReasons(volley: Volley, lob: Aim | undefined): Reason[] {
  const { shots, fewest, aim, critical, hitsPerShot, hitsPerSix, encore, affliction } = volley;
  const count = fewest && typeof shots === 'string' ? `${shots}, at least ${fewest}` : `×${shots}`;
  const aimed = aim ?? lob;
  return [
    shots !== 1 && { label: aim ? 'Shots' : 'Hits under the template', value: count, favour: 1 },
    ...(aimed ? aimReasons(aimed) : []),
    critical && {
      label: `${critical.cause}: a 6 wounds outright`,
      value: hasSave(critical) ? `save ${saveText(critical)}` : 'no save',
      favour: 1,
      minor: true,
    },
    affliction?.ward && sparing(affliction.ward, 'keeps it off'),
    affliction?.test && sparing(affliction.test, 'resists it'),
    hitsPerShot > 1 && { label: 'Hits for each shot', value: `×${hitsPerShot}`, favour: 1 },
    aim && hitsPerSix > 0 && { label: 'Extra hit on a 6', value: signed(hitsPerSix), favour: 1 },
    encore?.attack.volley?.aim && { label: 'Second pistol', value: hitText(encore.attack.volley.aim.hit), favour: 1 },
  ].flatMap((reason) => reason || []);
}

/** That the target gains a mark, and is left in a state to keep it. */
export const chanceOfMark = (endings: readonly Ending[], before: Body, mark: string) =>
  expected(endings, ({ bodies: [, { marks, state }] }) => {
    const kept = RULESET.traits[mark].lapses?.includes('felled') ? state === 'standing' : state !== 'out';
    return kept && marks.includes(mark) && !before.marks.includes(mark);
  });

/** The target's marks that may spoil a shot before it is fired. */
const foilsOf = ({ volley, parties }: Attack): Reason[] =>
  parties[TARGET].body.marks.flatMap((mark) => {
    const { name, summary, foils } = traitOf(mark);
    return volley?.aim && foils
      ? { label: `${name}: ${foils.effect}`, value: `on ${foils.on}`, favour: -1, hint: summary }
      : [];
  });

/** The chances of what an attack may do besides harm. */
export function sideEffects(attack: Attack, endings: readonly Ending[], ammo: readonly Ending[]): Reason[] {
  const { volley, ledge, parties } = attack;
  const { affliction, forfeits } = volley ?? {};
  const ridden = new Set(volley?.strike.riders?.map(({ mark }) => mark));
  const gains = (mark: string) => chanceOfMark(endings, parties[TARGET].body, mark);
  const hazards = new Set(ammo.flatMap(({ end }) => outcomesIn(end.due)));
  const ruin =
    expected(
      ammo,
      ({ bodies, due }) => !outcomesIn(due).length && fateOf(parties[ATTACKER].body, bodies[ATTACKER]) !== 'unhurt',
    ) > 0;
  const foils = foilsOf(attack);
  const stoppage = foils.length ? 'Weapon jams or runs out' : 'Weapon runs out';
  const chances: [label: string, chance: number, favour: number][] = [
    ...[
      affliction?.mark,
      affliction?.lesser,
      volley?.strike.downMark,
      ...(volley?.strike.leaves ?? []),
      ...ridden,
    ].flatMap((mark): [string, number, number][] => (mark ? [[qualityOf(mark).name, gains(mark), 1]] : [])),
    [
      `Their ${volley?.cookOff?.cause.toLowerCase()} goes off`,
      attackOdds(attack).tallies.get(`${TARGET} cookOff fail`) ?? 0,
      1,
    ],
    ['Goes over the edge', volley && ledge ? expected(endings, ({ footing }) => footing === 'fell') : 0, 1],
    [
      forfeits !== undefined ? 'Weapon is lost' : ruin ? 'Weapon explodes' : stoppage,
      expected(ammo, ({ jammed, due }) => jammed[ATTACKER] && !outcomesIn(due).length),
      -1,
    ],
    ...[...hazards].map((name): [string, number, number] => [
      name,
      expected(ammo, ({ due }) => outcomesIn(due).includes(name)),
      -1,
    ]),
  ];
  return [
    ...foils,
    ...chances
      .filter(([, chance]) => chance)
      .map(([label, chance, favour]) => ({ label, value: percent(chance), favour })),
  ];
}

/** Rolls and rules of one side that are in neither its dice nor its bonus. */
export function tricksOf(attack: Attack, role: Role): Reason[] {
  const { contest, brittle } = attack.fight as Fight;
  const tricks: Reason[] = [];
  for (let { gambit } = attack; gambit; { gambit } = gambit.fail)
    if (gambit.by === role)
      tricks.push({ label: gambit.cause, value: percent(chanceToMeet(gambit.threshold, gambit.dice ?? 1)) });
  const { rerollsUpTo } = contest.pools[role];
  if (rerollsUpTo) tricks.push({ label: 'Hatred: re-rolls', value: `1–${rerollsUpTo}` });
  const sunder = contest.pools[opponentOf(role)].parriesAgainst > 0 && brittle[opponentOf(role)]?.threshold;
  if (sunder) tricks.push({ label: sunder.basis.label, value: needText(sunder) });
  return hinted(tricks);
}
