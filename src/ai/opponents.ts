import type { Command } from '../battle/commands/command';
import type { Order } from '../battle/commands/handlers';
import { activationOf } from '../battle/commands/limits';
import type { Choice, OverwatchQuestion, Question } from '../battle/questions';
import { knownTo } from '../battle/stealth/view';
import type { Activation, FighterId, Table } from '../battle/world';
import { findNamed, type Named } from '../content/names';
import { blunderingJudgement } from './blunders';
import { foresightOf } from './hard/foresight';
import { type Judgement, SOUND } from './judgement';
import { inCharacter } from './leanings';
import { plannedOrder } from './planner';
import { random, whimsOf } from './random';
import { rush } from './rush';
import { answerByOdds } from './scoring/appraisal';

interface Opponent extends Named {
  summary: string;
  act(table: Table, activation: Activation): Order;
  answer(table: Table, question: OverwatchQuestion): Choice;
}

export const planningBy =
  (judge: (table: Table, id: FighterId) => Judgement): Opponent['act'] =>
  (table, activation) =>
    plannedOrder(table, activation, inCharacter(table.world, activation.fighter, judge(table, activation.fighter)));

export const OPPONENTS: readonly Opponent[] = [
  {
    id: 'easy',
    name: 'Easy',
    summary: 'Knows the game, and makes the mistakes that people do.',
    act: planningBy(({ world }, id) => blunderingJudgement(world, id)),
    answer: answerByOdds,
  },
  {
    id: 'normal',
    name: 'Normal',
    summary: 'Weighs the odds, cover and exposure of every move.',
    act: planningBy(() => SOUND),
    answer: answerByOdds,
  },
  {
    id: 'hard',
    name: 'Hard',
    summary: 'Looks ahead to every reply, and hunts whoever matters most.',
    act: planningBy(foresightOf),
    answer: answerByOdds,
  },
  {
    id: 'rush',
    name: 'Rush',
    summary: 'Attacks if it can, else runs straight at you.',
    act: rush,
    answer: answerByOdds,
  },
  {
    id: 'random',
    name: 'Random',
    summary: 'Does anything that is legal.',
    act: random,
    answer: ({ world }, { choices }) => choices[whimsOf(world)(choices.length)],
  },
];

/** An AI is given its team's view of the world, and never the dice. */
export function chooseCommand(id: string, truth: Table, question: Question | null): Command {
  const table = knownTo(truth, question?.fighter ?? activationOf(truth.world).fighter);
  const opponent = OPPONENTS.find((entry) => entry.id === id) ?? findNamed(OPPONENTS, 'AI', id);
  if (question?.kind === 'overwatch')
    return { type: 'answer', fighter: question.fighter, choice: opponent.answer(table, question) };
  return opponent.act(table, activationOf(table.world));
}
