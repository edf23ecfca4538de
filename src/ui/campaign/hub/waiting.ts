// What waits on the person at the screen. A GM answers for every gang.
import { isComputersFight } from '../../../campaign/fights/fights';
import { type Game, gangOf } from '../../../campaign/step';

export const fightsOf = (game: Game, gang: string) =>
  game.campaign.fights.filter(({ sides }) => sides.some((side) => side.gang === gang));

export const attacksOn = (game: Game, gang: string) =>
  game.campaign.plans.filter(({ id, foe }) => foe === gang && gangOf(game, gang).knows.includes(id));

/** Its own fighters, in others' hands. */
export const captivesFrom = ({ campaign }: Game, gang: string) =>
  campaign.members.filter((member) => member.gang === gang && member.fate === 'captive');

export function waitingOn(game: Game, gang: string) {
  const { mode, fights, choices } = game.campaign;
  return {
    fights: fights.filter((fight) => !isComputersFight(game, fight)),
    // What is left over from a battle can wait longer than what has just come up.
    choices: choices
      .filter(({ scope }) => mode === 'gm' || scope.gang === gang)
      .sort((a, b) => Number(Boolean(a.scope.fight)) - Number(Boolean(b.scope.fight))),
    captives: captivesFrom(game, gang),
    attacks: attacksOn(game, gang),
  };
}

export const countOf = (waiting: ReturnType<typeof waitingOn>) => Object.values(waiting).flat().length;
