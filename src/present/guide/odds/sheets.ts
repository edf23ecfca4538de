// An attack's odds laid out for a player: each step's number, the reasons for it, and the chance of each outcome.

import { chanceOf } from '../../../battle/queries/bursts';
import { counted, signed } from '../../../content/words';
import { attackOdds, type Ending, expected, type Fates, fatesOf } from '../../../rules/attack/attackOdds';
import type { Tally } from '../../../rules/sequence/foldSequence';
import { ATTACKER, opponentOf, type Pair, type Role, TARGET } from '../../../rules/sequence/sequence';
import type { Aim } from '../../../rules/steps/aim';
import type { Attack } from '../../../rules/steps/attack';
import type { Strike } from '../../../rules/steps/strike';
import { chanceToMeet } from '../../../rules/tests';
import { RULESET } from '../../../ruleset/ruleset';
import { tollText } from '../../tolls';
import type { Reason, StepOdds } from './reasons';
import {
  asReasons,
  chanceOfMark,
  hinted,
  hintedSteps,
  hitText,
  saveText,
  sideEffects,
  strikeReasons,
  strikeSteps,
  tricksOf,
  volleyReasons,
} from './reasons';

export interface StrikeSheet {
  kind: 'strike';
  steps: StepOdds[];
  reasons: Reason[];
  target: Fates;
  hurt: number;
  effect?: string;
}

export interface Corner {
  dice: Reason[];
  diceCount: number;
  parries: number;
  tricks: Reason[];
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
  hurt: number;
  effect?: undefined;
}

export type Sheet = StrikeSheet | FightSheet;

export const hurtChance = (fates: Fates) => fates.wounded + fates.fleshWound + fates.down + fates.outOfAction;
export const takeDownChance = (fates: Fates) => fates.down + fates.outOfAction;

/** The chance to hurt; or, for a weapon that does no harm, the chance of what it does instead and the word for that. */
export function headlineOf({ volley, parties }: Attack, endings: readonly Ending[]): { hurt: number; effect?: string } {
  const { body } = parties[TARGET];
  const mark = !volley?.strike.woundRolls && volley?.affliction?.mark;
  if (!mark) return { hurt: hurtChance(fatesOf(endings, TARGET, body)) };
  return { hurt: chanceOfMark(endings, body, mark), effect: RULESET.traits[mark].verb };
}

/** The chance that the target is left standing, and made to duck. */
function suppressionSteps({ volley, parties }: Attack, endings: readonly Ending[]): StepOdds[] {
  const mark = volley?.suppression?.mark;
  const chance = mark && chanceOfMark(endings, parties[TARGET].body, mark);
  return chance ? [{ name: RULESET.traits[mark].name, need: '', chance }] : [];
}

/** What stands in for an attack's own figures when it is one part of something larger. */
export interface Wider {
  aim?: Aim;
  endings?: readonly Ending[];
  ammo?: readonly Ending[];
}

function averageLoss({ parties }: Attack, endings: readonly Ending[]): Reason {
  const { wounds } = parties[TARGET].body;
  const lost = expected(endings, ({ bodies }) => wounds - bodies[TARGET].wounds);
  return { label: 'Average wounds lost', value: `${lost.toFixed(1)} of ${wounds}` };
}

/** For a shot or a fall. */
export function strikeSheet(attack: Attack, wider: Wider = {}): StrikeSheet {
  const { volley, ledge, parties } = attack;
  const { aim = volley?.aim, endings = attackOdds(attack).endings, ammo = endings } = wider;
  const strike = volley?.strike ?? ledge?.landing;
  const lands = strike?.evasions.reduce((chance, evasion) => chance * (1 - chanceToMeet(evasion, 1)), 1) ?? 1;
  const steps = [
    ...(aim ? [{ name: 'Hit', need: hitText(aim.hit), chance: chanceOf(aim, 'hits') }] : []),
    ...(!aim && lands < 1 ? [{ name: 'Not dodged', need: '', chance: lands }] : []),
    ...(strike ? strikeSteps(strike) : []),
    ...suppressionSteps(attack, endings),
  ];
  const reasons = [
    ...(volley ? volleyReasons(volley, aim) : []),
    ...(strike ? strikeReasons(strike) : []),
    ...(strike?.toll && strike.woundRolls ? [averageLoss(attack, endings)] : []),
    ...sideEffects(attack, endings, ammo),
  ];
  const { body } = parties[TARGET];
  return {
    kind: 'strike',
    steps: hintedSteps(steps),
    reasons: hinted(reasons),
    target: fatesOf(endings, TARGET, body),
    ...headlineOf(attack, endings),
  };
}

function blowText(strike: Strike) {
  if (!strike.woundRolls) return 'No harm';
  return strike.toll ? `Damage ${tollText(strike)}` : `Wound ${strike.wound.need}+, save ${saveText(strike)}`;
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
          ? hinted(
              dice.parts.map(({ label, value }) => ({
                label,
                value: value < 0 ? signed(value) : counted(value, 'die', 'dice'),
              })),
            )
          : [],
      diceCount: dice.value,
      parries: contest.pools[opponentOf(role)].parriesAgainst,
      tricks: tricksOf(attack, role),
      bonus: hinted([...asReasons(bonus.parts.slice(0, 1), 0), ...asReasons(bonus.parts.slice(1), sign)]),
      bonusTotal: bonus.value,
      wins: tallies.get(`${role} clash win` satisfies Tally) ?? 0,
      blows: [...flurries[role].strikes, ...(flurries[role].bonus ? [flurries[role].bonus] : [])].map((strike) => ({
        weapon: strike.cause,
        figures: blowText(strike),
        reasons: hinted(strikeReasons(strike)),
      })),
      fates: fatesOf(endings, role, attack.parties[role].body),
    };
  };
  const corners = [corner(ATTACKER), corner(TARGET)] as const;
  return { kind: 'fight', corners, target: corners[TARGET].fates, hurt: hurtChance(corners[TARGET].fates) };
}
