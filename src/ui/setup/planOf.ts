import { propsOnBoard } from '../../art/props/onBoard';
import { startBattle } from '../../battle/battle';
import { levelOf, type Setup } from '../../battle/setup';
import { seededDice } from '../../rules/dice';
import { RULESET } from '../../ruleset/ruleset';

/** The map as the scenario lays it out. */
export function planOf(setup: Setup, playable: boolean) {
  const level = levelOf(setup);
  if (!setup.scenario) return level;
  const props = playable ? startBattle(RULESET, setup, seededDice('plan')).battle.world.props : [];
  return { ...level, prize: [], pins: propsOnBoard(props) };
}
