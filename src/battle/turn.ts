import type { Dice } from '../rules/dice';
import { isCertain, type Reading, type Roll, type Threshold, type Verdict } from '../rules/roll';
import { meets, throwFor } from '../rules/tests';
import type { BattleEvent, EventOf } from './events';
import type { Choice, OverwatchQuestion } from './questions';
import type { FighterId, Table } from './world';

/** What a system works with while one command runs. */
export interface Turn extends Table {
  dice: Dice;
  /** Those of this command so far. */
  events: readonly BattleEvent[];
  /** Throws a roll's dice, or asks the GM what they showed. */
  cast(fighter: FighterId, roll: Roll): number[];
  /** Where the latest dice came from. */
  source: EventOf<'rolled'>['source'];
  /** Records an event and applies it to `world`. */
  emit(event: BattleEvent): void;
  /** Returns the answer if it has been given; otherwise the command stops here until it is. */
  ask(question: OverwatchQuestion): Choice;
}

export interface Judgement {
  verdict: Verdict;
  total?: number;
  cause?: string;
  reading?: Reading;
}

export function reportRoll(turn: Turn, fighter: FighterId, roll: Roll, faces: number[], judgement: Judgement) {
  const { purpose, sides = 6, threshold, parts, suffered, words, lingering } = roll;
  const { verdict, total, cause = roll.cause, reading } = judgement;
  turn.emit({
    type: 'rolled',
    fighter,
    purpose,
    faces,
    sides,
    source: faces.length ? turn.source : turn.dice.source,
    verdict,
    threshold,
    parts,
    cause,
    total,
    suffered,
    ...(words && { words }),
    ...(lingering && { lingering }),
    ...(reading && { reading }),
  });
}

/** Makes and reports a roll that is no part of an attack. */
export function makeRoll<const Result extends Judgement>(
  turn: Turn,
  fighter: FighterId,
  roll: Roll,
  judge: (faces: number[]) => Result,
) {
  const thrown = roll.threshold && isCertain(roll.threshold) ? { ...roll, dice: 0 } : roll;
  const faces = throwFor(
    thrown,
    () => turn.cast(fighter, thrown),
    (failed) => reportRoll(turn, fighter, roll, failed, { verdict: 'reroll' }),
  );
  const result = judge(faces);
  reportRoll(turn, fighter, roll, faces, result);
  return result;
}

/** One die, whose face is the result. */
export const rollFace = (turn: Turn, fighter: FighterId, roll: Omit<Roll, 'dice'>, read?: (face: number) => Reading) =>
  makeRoll(turn, fighter, { dice: 1, ...roll }, ([total]) => ({ verdict: 'total', total, reading: read?.(total) }))
    .total;

export const passesTest = (
  turn: Turn,
  fighter: FighterId,
  roll: Roll & { threshold: Threshold },
  readings?: Record<'pass' | 'fail', Reading>,
) =>
  makeRoll(turn, fighter, roll, (faces) => {
    const verdict = meets(roll.threshold, faces) ? 'pass' : 'fail';
    return { verdict, reading: readings?.[verdict] };
  }).verdict === 'pass';
