// Fights that the computer plays, by the real engine.
import { startBattle } from '../../battle/battle';
import type { Setup } from '../../battle/setup';
import { isComputersFight, whyNotYet } from '../../campaign/fights/fights';
import type { Game } from '../../campaign/step';
import { type BattleRecord, eventsOf, newRecord } from '../../replay/record';
import { seededDice } from '../../rules/dice';
import { RULESET } from '../../ruleset/ruleset';
import { fightOut } from '../fairness/bout';
import { reportOf } from './reporting';

/** Plain data in and out, so that a worker can do it. */
export function resolve(setup: Setup, seed: string) {
  const opening = startBattle(RULESET, setup, seededDice(seed));
  const record = fightOut(opening, newRecord(setup, seed, opening)).record as BattleRecord;
  return { record, report: reportOf(setup, eventsOf(record.entries)) };
}

/** The next fight that needs no person. */
export const nextComputersFight = (game: Game) =>
  game.campaign.fights.find((fight) => isComputersFight(game, fight) && !whyNotYet(game, fight));
