// An attack's odds laid out for a player: each step's number, the reasons for it, and the chance of each outcome.
import { attackOdds, type Ending, expected, type Fates, fatesOf } from '../../rules/attack/attackOdds';
import type { Modifier, Threshold } from '../../rules/roll';
import type { Tally } from '../../rules/sequence/foldSequence';
import { ATTACKER, opponentOf, type Pair, type Role, TARGET } from '../../rules/sequence/sequence';
import { HOPELESS, secondDieNeed } from '../../rules/steps/aim';
import type { Attack, Ledge, Volley } from '../../rules/steps/attack';
import type { Strike } from '../../rules/steps/strike';
import { chanceToMeet } from '../../rules/tests';
import { explain } from '../glossary';
import { counted, needText, percent, signed } from '../wording';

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

export interface StrikeSheet {
  kind: 'strike';
  steps: StepOdds[];
  reasons: Reason[];
  target: Fates;
}

export interface Corner {
  dice: Reason[];
  diceCount: number;
  parries: number;
  bonus: Reason[];
  bonusTotal: number;
  wins: number;
  blows: { weapon: string; figures: string; reasons: Reason[] }[];
  fates: Fates;
}

export interface FightSheet {
  kind: 'fight';
  corners: Pair<Corner>;
  target: Fates;
}

export type Sheet = StrikeSheet | FightSheet;

export const hurtChance = (fates: Fates) => fates.wounded + fates.fleshWound + fates.down + fates.outOfAction;
export const takeDownChance = (fates: Fates) => fates.down + fates.outOfAction;

const hinted = (reasons: Reason[]) => reasons.map((reason) => ({ ...reason, hint: explain(reason.label)?.text }));
const hintedSteps = (steps: StepOdds[]) => steps.map((step) => ({ ...step, hint: explain(step.name)?.text }));

const asReasons = (parts: readonly Modifier[], sign = 1): Reason[] =>
  parts.map(({ label, value }) => ({ label, value: signed(value), favour: value * sign }));

/** `sign` is -1 for a roll that the other side makes. */
export const reasonsOf = ({ basis, modifiers, under }: Threshold, step: string, sign = 1): Reason[] =>
  hinted([
    {
      label: `${step}: ${basis.label}`,
      value: under ? String(basis.value) : basis.value > 6 ? '—' : `${basis.value}+`,
    },
    ...asReasons(modifiers, sign).map((reason) => ({ ...reason, minor: true })),
  ]);

const hitText = ({ need }: Threshold) =>
  need <= 6 ? `${need}+` : need < HOPELESS ? `6, ${secondDieNeed(need)}+` : 'none';
const hasSave = ({ save, saveDice }: Strike) => save.need <= saveDice * 6;
const saveText = (strike: Strike) =>
  hasSave(strike) ? `${strike.save.need}+${strike.saveDice > 1 ? ' 2D6' : ''}` : 'none';

function strikeReasons({ wound, save, woundRolls, damage, out }: Strike): Reason[] {
  return [
    ...reasonsOf(wound, 'Wound'),
    ...reasonsOf(save, 'Save', -1),
    ...(woundRolls === 1 ? [] : [{ label: 'Wound rolls for each hit', value: String(woundRolls), favour: 1 }]),
    ...(damage === 1 ? [] : [{ label: 'Damage', value: String(damage), favour: 1 }]),
    ...(out.need === 5
      ? []
      : [{ label: `${out.basis.label}: out on`, value: out.need > 1 ? needText(out) : 'any injury', favour: 1 }]),
  ];
}

const strikeSteps = (strike: Strike): StepOdds[] => [
  { name: 'Wound', need: `${strike.wound.need}+`, chance: chanceToMeet(strike.wound, 1) },
  hasSave(strike)
    ? { name: 'Unsaved', need: saveText(strike), chance: 1 - chanceToMeet(strike.save, strike.saveDice) }
    : { name: 'No save', need: '', chance: 1 },
];

function volleyReasons({ shots, aim, critical }: Volley): Reason[] {
  return [
    ...(shots > 1 ? [{ label: 'Shots', value: `×${shots}`, favour: 1 }] : []),
    ...reasonsOf(aim.hit, 'Hit'),
    ...(aim.reroll
      ? [{ label: `${aim.reroll.basis.label}: re-roll`, value: hitText(aim.reroll), favour: 1, minor: true }]
      : []),
    ...(critical
      ? [
          {
            label: `${critical.cause}: a 6 wounds outright`,
            value: hasSave(critical) ? `save ${saveText(critical)}` : 'no save',
            favour: 1,
            minor: true,
          },
        ]
      : []),
  ];
}

/** For a shot or a fall. */
export function strikeSheet(attack: Attack): StrikeSheet {
  const { endings, tallies } = attackOdds(attack);
  const { volley, ledge, parties } = attack;
  const target = fatesOf(endings, TARGET, parties[TARGET].body);
  if (!volley) {
    const landing = (ledge as Ledge).landing as Strike;
    return {
      kind: 'strike',
      steps: hintedSteps(strikeSteps(landing)),
      reasons: hinted(strikeReasons(landing)),
      target,
    };
  }
  const hit = {
    name: 'Hit',
    need: hitText(volley.aim.hit),
    chance: (tallies.get(`${ATTACKER} hit hit`) ?? 0) / volley.shots,
  };
  const reasons = [...volleyReasons(volley), ...strikeReasons(volley.strike)];
  if (ledge)
    reasons.push({
      label: 'Goes over the edge',
      value: percent(expected(endings, ({ footing }) => footing === 'fell')),
      favour: 1,
    });
  const runsOut = expected(endings, ({ jammed }) => jammed[ATTACKER]);
  if (runsOut) reasons.push({ label: 'Weapon runs out', value: percent(runsOut), favour: -1 });
  return { kind: 'strike', steps: hintedSteps([hit, ...strikeSteps(volley.strike)]), reasons: hinted(reasons), target };
}

/** `endings` differ from the attack's own when overwatch comes first. */
export function fightSheet(attack: Attack, endings: readonly Ending[] = attackOdds(attack).endings): FightSheet {
  const { contest, flurries } = attack.fight as NonNullable<Attack['fight']>;
  const { tallies } = attackOdds(attack);
  const corner = (role: Role): Corner => {
    const { dice, bonus } = contest.pools[role];
    const sign = role === ATTACKER ? 1 : -1;
    return {
      dice:
        dice.parts.length > 1
          ? hinted(dice.parts.map(({ label, value }) => ({ label, value: counted(value, 'die', 'dice') })))
          : [],
      diceCount: dice.value,
      parries: contest.pools[opponentOf(role)].parriesAgainst,
      bonus: hinted([...asReasons(bonus.parts.slice(0, 1), 0), ...asReasons(bonus.parts.slice(1), sign)]),
      bonusTotal: bonus.value,
      wins: tallies.get(`${role} clash win` satisfies Tally) ?? 0,
      blows: flurries[role].strikes.map((strike) => ({
        weapon: strike.cause,
        figures: `Wound ${strike.wound.need}+, save ${saveText(strike)}`,
        reasons: hinted(strikeReasons(strike)),
      })),
      fates: fatesOf(endings, role, attack.parties[role].body),
    };
  };
  const corners = [corner(ATTACKER), corner(TARGET)] as const;
  return { kind: 'fight', corners, target: corners[TARGET].fates };
}
