// Commands in, events out. A battle is a value: each command gives a new one and leaves the old one as it was.
import { InputError } from '../content/inputError';
import { type DiceState, openDice, rollMany, seededDice } from '../rules/dice';
import { applyEvent } from './applyEvent';
import { type Answer, type AnyCommand, contentOf, isAnswer } from './commands/anyCommand';
import type { Refusal } from './commands/command';
import { carryOut, type Order, refusalOf } from './commands/handlers';
import type { BattleEvent } from './events';
import { isRuling, rule, whyNotRule } from './gm/rulers';
import type { Ruling } from './gm/ruling';
import type { Ruleset } from './hooks';
import { membersOf, nameOf } from './queries/fighters';
import type { Choice, Faces, Question } from './questions';
import { checkSetup, HUMAN, type Setup } from './setup';
import { deployFrom, setTheScene } from './systems/deployment';
import { rollInitiative } from './systems/initiative';
import { advance } from './systems/turnOrder';
import type { Turn } from './turn';
import { cloneWorld, createWorld, type FighterId, type World } from './world';

/** Goes up whenever the same seed and commands would give other events. */
export const RULES_VERSION = 4;

/** A command that stopped at a question. An answer runs it again from the start, with one more answer known. */
export interface Pending {
  question: Question;
  order: Order | Ruling;
  answers: readonly (Choice | Faces)[];
  /** The world before the command, and how many of its events have been given out. */
  before: World;
  emitted: number;
}

export interface Battle {
  world: World;
  /** While a question is pending, the dice as they were before its command. */
  dice: DiceState;
  pending: Pending | null;
}

export interface Progress {
  battle: Battle;
  events: BattleEvent[];
}

class Unanswered {
  constructor(readonly question: Question) {}
}

function play(
  ruleset: Ruleset,
  before: World,
  diceBefore: DiceState,
  answers: Pending['answers'] | null,
  act: (turn: Turn) => void,
) {
  const world = cloneWorld(before);
  const events: BattleEvent[] = [];
  const dice = openDice(diceBefore);
  let asked = 0;
  function ask(question: Question) {
    // The opening has no command to run again, so nobody can be asked during it.
    if (!answers) return null;
    if (asked === answers.length) throw new Unanswered(question);
    return answers[asked++];
  }
  const turn: Turn = {
    world,
    ruleset,
    dice,
    events,
    source: dice.source,
    emit(event) {
      events.push(event);
      applyEvent(world, event);
    },
    ask: (question) => ask(question) as Choice,
    cast(fighter, { purpose, dice: count, sides = 6, threshold, cause, suffered }) {
      // They are rolled even when the GM types others, so that later rolls stay as they would have been.
      const rolled = rollMany(dice, count, sides);
      const typed =
        world.typing && count
          ? (ask({ kind: 'dice', fighter, purpose, dice: count, sides, threshold, cause, suffered }) as Faces)
          : null;
      turn.source = typed ? 'typed' : dice.source;
      return typed ?? rolled;
    },
  };
  try {
    act(turn);
    advance(turn);
    return { world, events, dice: dice.state() };
  } catch (stop) {
    if (stop instanceof Unanswered) return { world, events, dice: diceBefore, question: stop.question };
    throw stop;
  }
}

export function startBattle(ruleset: Ruleset, setup: Setup, startingDice: DiceState): Progress {
  checkSetup(setup);
  const { world, dice, events } = play(ruleset, createWorld(setup), startingDice, null, (turn) => {
    setTheScene(turn);
    if (setup.deployByHand) deployFrom(turn, 0);
    else rollInitiative(turn);
  });
  return { battle: { world, dice, pending: null }, events };
}

function whyNotAnswer(question: Question | undefined, answer: Answer): Refusal {
  if (answer.type === 'answer') {
    if (question?.kind !== 'overwatch' || question.fighter !== answer.fighter)
      return 'That fighter has not been asked anything.';
    return question.choices.includes(answer.choice) ? undefined : 'That is not one of the choices.';
  }
  if (question?.kind !== 'dice') return 'No roll is waiting for dice.';
  const { dice, sides } = question;
  if (answer.faces && (answer.faces.length !== dice || answer.faces.some((face) => face < 1 || face > sides)))
    return `This roll needs ${dice === 1 ? 'one number' : `${dice} numbers`} from 1 to ${sides}.`;
}

export function submit(ruleset: Ruleset, battle: Battle, command: AnyCommand): Progress | { refusal: string } {
  const { world, pending } = battle;
  if (isAnswer(command)) {
    const refusal = whyNotAnswer(pending?.question, command);
    if (refusal || !pending) return { refusal: refusal as string };
    return run(ruleset, battle.dice, { ...pending, answers: [...pending.answers, contentOf(command)] });
  }
  if (pending?.question.kind === 'dice') return { refusal: 'A roll is waiting for its dice.' };
  if (pending) return { refusal: `${nameOf(world, pending.question.fighter)} has a decision to make first.` };
  const table = { world, ruleset };
  const refusal = isRuling(command) ? whyNotRule(table, command) : refusalOf(table, command);
  if (refusal) return { refusal };
  const dice = command.type === 'freshDice' ? seededDice(command.seed as string) : battle.dice;
  try {
    return run(ruleset, dice, { order: command, answers: [], before: world, emitted: 0 });
  } catch (error) {
    // Whether an expression divides by 0 is not known until it is rolled.
    if (command.type === 'rollDice' && error instanceof InputError)
      return { refusal: `That cannot be rolled: ${error.message}.` };
    throw error;
  }
}

function run(
  ruleset: Ruleset,
  diceBefore: DiceState,
  { order, answers, before, emitted }: Omit<Pending, 'question'>,
): Progress {
  const { world, dice, events, question } = play(ruleset, before, diceBefore, answers, (turn) =>
    isRuling(order) ? rule(turn, order) : carryOut(turn, order),
  );
  const pending = question ? { question, order, answers, before, emitted: events.length } : null;
  return { battle: { world, dice, pending }, events: events.slice(emitted) };
}

/** The fighter whose controller must send the next command; undefined once the battle is over. */
export function whoDecides(world: World, question: Question | null): FighterId | undefined {
  if (question) return question.fighter;
  return world.deploying === null ? world.activation?.fighter : membersOf(world, world.deploying)[0];
}

/** The controller that must send the next command. Only a person can type dice. */
export function controllerOf(world: World, question: Question | null) {
  if (question?.kind === 'dice') return HUMAN;
  const decider = whoDecides(world, question);
  return decider === undefined ? undefined : world.controller[decider];
}
