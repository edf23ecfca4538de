import { InputError } from '../content/inputError';
import { openDice } from '../rules/dice';
import type { CORE_COMMANDS } from './core';
import { noteOrder } from './gm/orders';
import { polished } from './journal';
import { type Campaign, cloneCampaign } from './state/campaign';
import { type Game, insist, type Step } from './step';
import { tidy } from './tidy';

/** The commands that some handlers take, each with its `type`. */
export type CommandsOf<Handlers> = {
  [Type in keyof Handlers]: Handlers[Type] extends (step: Step, command: infer Given) => unknown
    ? { type: Type } & Given
    : never;
}[keyof Handlers];

export type CoreCommand = CommandsOf<typeof CORE_COMMANDS>;

/** The campaign that is given is left as it was. A book's commands are sent in the same way. */
export function submit<Command extends { type: string } = CoreCommand>(
  { campaign: before, rules }: Game,
  { type, ...command }: NoInfer<Command>,
): { campaign: Campaign } | { refusal: string } {
  const step = { campaign: cloneCampaign(before), rules, dice: openDice(before.dice) };
  try {
    insist(Object.hasOwn(rules.commands, type), 'That needs a book which this campaign does not use.');
    noteOrder(step, type, command);
    rules.commands[type](step, command as never);
    tidy(step);
  } catch (error) {
    if (error instanceof InputError) return { refusal: polished(step, error.message) };
    throw error;
  }
  return { campaign: { ...step.campaign, dice: step.dice.state() } };
}
