// Commands in, events out. A battle is a value: each command gives a new one and leaves the old one as it was.
import { type DiceState, openDice } from '../rules/dice';
import { applyEvent } from './applyEvent';
import type { Command } from './commands/command';
import { carryOut, type Order, refusalOf } from './commands/handlers';
import type { BattleEvent } from './events';
import type { Ruleset } from './hooks';
import { membersOf, nameOf } from './queries/fighters';
import { checkSetup, type Setup } from './setup';
import { deployFrom, placeEveryone } from './systems/deployment';
import { rollInitiative } from './systems/initiative';
import { advance } from './systems/turnOrder';
import type { Choice, Question, Turn } from './turn';
import { cloneWorld, createWorld, type FighterId, type World } from './world';

/** Goes up whenever the same seed and commands would give other events. */
export const RULES_VERSION = 2;

/** A command that stopped at a question. An answer runs it again from the start, with one more answer known. */
export interface Pending {
  question: Question;
  order: Order;
  answers: readonly Choice[];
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
  answers: readonly Choice[] | null,
  act: (turn: Turn) => void,
) {
  const world = cloneWorld(before);
  const events: BattleEvent[] = [];
  const dice = openDice(diceBefore);
  let asked = 0;
  const turn: Turn = {
    world,
    ruleset,
    dice,
    emit(event) {
      events.push(event);
      applyEvent(world, event);
    },
    ask(question) {
      // The opening has no command to run again, so nobody can be asked during it.
      if (!answers) return null;
      if (asked === answers.length) throw new Unanswered(question);
      return answers[asked++];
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
    placeEveryone(turn);
    if (setup.deployByHand) deployFrom(turn, 0);
    else rollInitiative(turn);
  });
  return { battle: { world, dice, pending: null }, events };
}

export function submit(ruleset: Ruleset, battle: Battle, command: Command): Progress | { refusal: string } {
  const { world, pending } = battle;
  if (command.type !== 'answer') {
    if (pending) return { refusal: `${nameOf(world, pending.question.fighter)} has a decision to make first.` };
    const refusal = refusalOf({ world, ruleset }, command);
    return refusal
      ? { refusal }
      : run(ruleset, battle.dice, { order: command, answers: [], before: world, emitted: 0 });
  }
  if (pending?.question.fighter !== command.fighter) return { refusal: 'That fighter has not been asked anything.' };
  if (!pending.question.choices.includes(command.choice)) return { refusal: 'That is not one of the choices.' };
  return run(ruleset, battle.dice, { ...pending, answers: [...pending.answers, command.choice] });
}

function run(
  ruleset: Ruleset,
  diceBefore: DiceState,
  { order, answers, before, emitted }: Omit<Pending, 'question'>,
): Progress {
  const { world, dice, events, question } = play(ruleset, before, diceBefore, answers, (turn) => carryOut(turn, order));
  const pending = question ? { question, order, answers, before, emitted: events.length } : null;
  return { battle: { world, dice, pending }, events: events.slice(emitted) };
}

/** The fighter whose controller must send the next command; undefined once the battle is over. */
export function whoDecides(world: World, question: Question | null): FighterId | undefined {
  if (question) return question.fighter;
  return world.deploying === null ? world.activation?.fighter : membersOf(world, world.deploying)[0];
}
