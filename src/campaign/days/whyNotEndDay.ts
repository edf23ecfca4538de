import { isComputersFight } from '../fights/fights';
import type { Game } from '../step';

/** A forum's battle may take weeks, so a GM's days go on without those who are in it. */
export function whyNotEndDay(game: Game) {
  const { ending, mode, fights } = game.campaign;
  if (ending && !ending.playsOn) return 'The campaign is over.';
  const waiting = mode === 'solo' ? fights.find((fight) => !isComputersFight(game, fight)) : undefined;
  return waiting && `${waiting.name} has yet to be fought.`;
}
