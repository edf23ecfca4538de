// One column of the dice tray: what was needed, the dice, and what came of them.

import { FINDS_ON } from '../../battle/deeds/objectives';
import type { FighterId } from '../../battle/world';
import { capitalised, counted, signed } from '../../content/words';
import { sum } from '../../rules/dice';
import { type Purpose, totalOf } from '../../rules/roll';
import { secondDieNeed } from '../../rules/steps/aim';
import { needText } from '../wording';
import { CAUSES } from './causes';
import type { Outcome, Phrase } from './logLine';
import { isLucky, outcomeOf, type Rolled, ruleOf } from './rollLines';

export interface Throw {
  faces: readonly number[];
  sides: number;
  /** Pass and fail are the roller's. A plain throw has no number to beat, and a spent one has been replaced. */
  mark: 'falling' | 'pass' | 'fail' | 'plain' | 'spent';
}

/** With no `roller`, the attack has not reached this step. The roof's roll is nobody's, and has only its throws. */
export interface Step {
  id: string;
  label: Phrase;
  need?: string;
  roller?: FighterId;
  throws: Throw[];
  outcome?: Outcome;
}

const LABELS: Partial<Record<Purpose, string>> = {
  woundRolls: 'Hits',
  cookOff: 'Grenade',
  trial: 'Test',
  resist: 'Test',
  deed: 'Test',
  table: 'Roll',
  screen: 'Who is hit',
  wreckage: 'Fuel',
  hazard: 'Roof',
};
/** These are named after the rule that gives them. */
const BY_RULE: readonly Purpose[] = ['avoid', 'ward', 'shrug', 'mend'];
const labelOf = (purpose: Purpose) => LABELS[purpose] ?? capitalised(purpose);

function throwOf(roll: Rolled, falling: Rolled | undefined): Throw {
  const { faces, sides, purpose, verdict } = roll;
  const judged = verdict !== 'total' && purpose !== 'injury' && purpose !== 'screen';
  return { faces, sides, mark: roll === falling ? 'falling' : judged ? (isLucky(roll) ? 'pass' : 'fail') : 'plain' };
}

function needOf(rolls: readonly Rolled[]) {
  // A second die belongs to the need of the first.
  const roll = rolls.findLast((each, place) => each.faces.length && rolls[place - 1]?.verdict !== 'secondDie');
  if (roll?.cause === CAUSES.cache) return `loot on ${FINDS_ON}+`;
  if (!roll?.threshold) return;
  const { purpose, threshold, faces } = roll;
  if (purpose === 'injury') return `out on ${threshold.need < 6 ? needText(threshold) : 6}`;
  if (purpose === 'cookOff' || purpose === 'wreckage' || purpose === 'hazard') return 'on 6';
  if (purpose === 'screen') return 'rider on 5+';
  if (purpose === 'hit' && threshold.need > 6) return `6, then ${secondDieNeed(threshold.need)}+`;
  return faces.length > 1 && !threshold.under ? `${needText(threshold)} in all` : needText(threshold);
}

const TALLIES: Partial<Record<Purpose, (passed: number, failed: number) => Outcome>> = {
  hit: (hits) => (hits ? { text: counted(hits, 'hit'), tone: 'harm' } : { text: 'All miss', tone: 'dull' }),
  wound: (wounds) => (wounds ? { text: counted(wounds, 'wound'), tone: 'harm' } : { text: 'No wounds', tone: 'dull' }),
  save: (saved, failed) =>
    failed ? { text: `${failed} unsaved`, tone: 'harm' } : { text: `${saved} saved`, tone: 'safe' },
};

function summaryOf(landed: readonly Rolled[]): Outcome | undefined {
  const last = landed.at(-1);
  if (!last) return;
  const { purpose, faces, total } = last;
  const settled = landed.filter(({ verdict }) => verdict !== 'secondDie' && verdict !== 'reroll');
  const passed = settled.filter(isLucky).length;
  // Only a hit on a wound pool has a total here.
  if (total !== undefined && (purpose === 'wound' || purpose === 'injury'))
    return purpose === 'injury' || landed.length === 1
      ? outcomeOf(last)
      : { text: landed.map((roll) => roll.total).join(', '), tone: passed ? 'harm' : 'dull' };
  if (purpose === 'save' && landed.every((roll) => !roll.faces.length)) return { text: 'No save', tone: 'harm' };
  if (purpose === 'finish') return { text: 'Finished off', tone: 'harm' };
  if (['woundRolls', 'hits', 'shots'].includes(purpose)) return { text: `×${total}`, tone: 'plain' };
  if (settled.length > 1 && TALLIES[purpose]) return TALLIES[purpose](passed, settled.length - passed);
  if (last.verdict === 'woundLost') return { text: `−${counted(landed.length, 'wound')}`, tone: 'harm' };
  if (purpose === 'wound' && !faces.length) return { text: 'Certain', tone: 'harm' };
  const jam = purpose === 'ammo' && landed.find(({ verdict, reading }) => reading && verdict === 'fail');
  if (jam) return outcomeOf(jam);
  // A flesh wound does not stand a fighter up again.
  const worst = last.verdict === 'fleshWound' ? landed.find(({ verdict }) => verdict === 'down') : undefined;
  const outcome = outcomeOf(worst ?? last);
  return outcome && faces.length > 1 && last.threshold
    ? { ...outcome, text: `${sum(faces)}: ${outcome.text}` }
    : outcome;
}

export function stepOf(purpose: Purpose, rolls: readonly Rolled[], falling: Rolled | undefined): Step {
  return {
    id: purpose,
    label:
      (BY_RULE.includes(purpose) && rolls[0] && ruleOf(rolls[0])) ||
      (purpose === 'gambit' && rolls[0]?.cause) ||
      labelOf(purpose),
    need: needOf(rolls) ?? (purpose === 'wound' && rolls[0]?.parts ? signed(totalOf(rolls[0].parts)) : undefined),
    roller: purpose === 'hazard' ? undefined : rolls[0]?.fighter,
    throws: rolls.filter(({ faces }) => faces.length).map((roll) => throwOf(roll, falling)),
    outcome: summaryOf(rolls.filter((roll) => roll !== falling)),
  };
}

/** One fighter's attack dice. The highest counts, and a parry makes it be thrown again. */
export function poolOf(fighter: FighterId, rolls: readonly Rolled[], falling: Rolled | undefined): Step {
  const own = (purpose: Purpose) => rolls.find((roll) => roll.purpose === purpose && roll.fighter === fighter);
  const [pool, score] = [own('attackDice'), own('score')];
  const clash = rolls.find(({ purpose }) => purpose === 'clash');
  const parries = rolls.filter((roll) => roll.purpose === 'parry' && roll.fighter !== fighter);
  const again = own('rerollDice');
  const dice = [pool, again, ...parries]
    .flatMap((roll) => roll ?? [])
    .flatMap((roll) => roll.faces.map((face) => ({ ...throwOf(roll, falling), faces: [face] })));
  const showing = (face?: number) => dice.find(({ faces, mark }) => mark === 'plain' && faces[0] === face) ?? {};
  if (again)
    for (const die of dice.slice(0, pool?.faces.length)) if (die.faces[0] <= Number(again.total)) die.mark = 'spent';
  for (const { total } of parries) Object.assign(showing(total), { mark: 'spent' });
  const step = {
    id: `pool ${fighter}`,
    label: { fighter },
    need: parries.length ? 'parried' : undefined,
    roller: pool?.fighter,
    throws: dice,
  };
  if (!score?.parts) return step;

  const highest = score.parts[0].value;
  const wins = clash?.fighter === fighter;
  // The other side's fumbles are added only when the scores are compared.
  const final = clash?.parts ? clash.parts[wins ? 0 : 1].value * (wins ? 1 : -1) : Number(score.total);
  if (clash?.verdict === 'win') Object.assign(showing(highest), { mark: wins ? 'pass' : 'fail' });
  const text = `${highest} ${signed(final - highest).replace(/^./, '$& ')} = ${final}`;
  return { ...step, outcome: { text, tone: !clash || (wins && clash.verdict === 'win') ? 'plain' : 'dull' } };
}
