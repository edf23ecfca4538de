import { isComputersFight } from '../fights/fights';
import type { Game } from '../step';

/** A forum's battle may take weeks, so a GM's days go on without those who are in it, and past any choice. */
export function whyNotEndDay(game: Game) {
  const { ending, mode, fights, choices } = game.campaign;
  if (ending && !ending.playsOn) return 'The campaign is over.';
  if (mode === 'gm') return;
  const waiting = fights.find((fight) => !isComputersFight(game, fight));
  if (waiting) return `${waiting.name} has yet to be fought.`;
  // An injury or a pursuer could otherwise be put off for ever.
  return choices.length ? 'A choice is waiting.' : undefined;
}
