// A choice waits for a person while the rest of the campaign goes on. The computer makes its own at once.

import { run } from './effects/run';
import { polished, tell, worded } from './journal';
import { accountOf, canPay, spend } from './ledger';
import type { Scope } from './state/effect';
import type { Choice, Option } from './state/waiting';
import { backdate, choiceOf, dateOf, type Game, gangOf, insist, newId, type Step, setTally } from './step';
import { choiceLine } from './stockLines';

/** The player whose fighter it concerns, if there is one. */
export const ownerIn = ({ campaign }: Game, { member, gang }: Scope) =>
  campaign.members.find((each) => each.id === member && each.gang === gang)?.owner ?? null;

const isComputers = (game: Game, scope: Scope) => gangOf(game, scope.gang).computer && !ownerIn(game, scope);

const isOpen = (game: Game, scope: Scope, { token }: Option) => !token || gangOf(game, scope.gang).tallies[token] > 0;

export const suggestedOption = (game: Game, { scope, options }: Pick<Choice, 'scope' | 'options'>) =>
  options.indexOf(
    options
      .filter(({ cost = 0 }) => canPay(game, accountOf(scope), cost))
      .toSorted((a, b) => (b.appeal ?? 0) - (a.appeal ?? 0))[0],
  );

function take(step: Step, scope: Scope, { label, cost = 0, token, effects }: Option) {
  const gang = gangOf(step, scope.gang);
  spend(step, accountOf(scope), cost, label);
  if (token) setTally(gang, token, gang.tallies[token] - 1);
  run(step, scope, effects);
}

/** At least one option must be free. */
export function offer(step: Step, scope: Scope, prompt: string, offered: readonly Option[], held?: Choice['held']) {
  const options = offered
    .filter((option) => isOpen(step, scope, option))
    .map((option) => ({
      ...option,
      label: worded(step, scope, option.label),
      ...(option.hint && { hint: worded(step, scope, option.hint) }),
    }));
  if (!options.length) return;
  if (!held && (options.length === 1 || isComputers(step, scope)))
    return take(step, scope, options[suggestedOption(step, { scope, options })]);
  const [{ choices }, day] = [step.campaign, dateOf(step)];
  choices.push({ id: newId(step, 'c'), day, scope, prompt: polished(step, prompt), options, ...(held && { held }) });
}

export function withdraw({ campaign }: Step, choice: Choice) {
  campaign.choices = campaign.choices.filter((other) => other !== choice);
}

/** Without an option, it takes the one that the computer would. */
export function choose(step: Step, command: { choice: string; option?: number }) {
  const choice = choiceOf(step, command.choice);
  const option = choice.options[command.option ?? suggestedOption(step, choice)];
  insist(option, 'That is not one of the options.');
  const { campaign } = step;
  const place = campaign.choices.indexOf(choice);
  backdate(step, choice);
  withdraw(step, choice);
  const { length } = campaign.choices;
  if (!choice.held)
    tell(step, choice.scope, choiceLine(choice.prompt.split(/(?<=[.!?”]) (?=\p{Lu})/u).at(-1) ?? '', option.label));
  take(step, choice.scope, option);
  // What it leads to takes its place in the list, so that a second click does not land on somebody else's.
  campaign.choices.splice(place, 0, ...campaign.choices.splice(length));
}

/** Drops the choices of the dead and those about lost ground. Makes any with one option, or no person, left. */
export function tidyChoices(step: Step): void {
  for (const choice of step.campaign.choices) {
    const { scope, options, held } = choice;
    const member = step.campaign.members.find(({ id }) => id === scope.member);
    const isRazed = scope.territory && !step.campaign.territories.some(({ id }) => id === scope.territory);
    const isVoid =
      isRazed || gangOf(step, scope.gang).fallen || (scope.member && !/free|captive/.test(member?.fate ?? ''));
    choice.options = options.filter((option) => isOpen(step, scope, option));
    if (!isVoid && (held || (choice.options.length > 1 && !isComputers(step, scope)))) continue;
    withdraw(step, choice);
    // Whatever a scope holds for a book, such as goods that are being sold, must not vanish with the choice.
    if (!isVoid || (scope.values && !isRazed && !gangOf(step, scope.gang).fallen))
      take(step, scope, choice.options[suggestedOption(step, choice)]);
    tidyChoices(step);
    return;
  }
}
