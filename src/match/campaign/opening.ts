import { startBattle } from '../../battle/battle';
import { placeOf } from '../../campaign/map/routes';
import { weekOf } from '../../campaign/state/campaign';
import type { Fight } from '../../campaign/state/waiting';
import type { Game } from '../../campaign/step';
import { type BattleRecord, MAX_RECORD_NAME, newRecord } from '../../replay/record';
import { seededDice } from '../../rules/dice';
import { RULESET } from '../../ruleset/ruleset';
import { setupOf } from './staging';

/** A fight's battle, before anyone has moved. One that a GM plays has a postbag, so it opens at the desk. */
export function openingOf(game: Game, fight: Fight, auto: boolean): BattleRecord {
  const setup = setupOf(game, fight, auto);
  return {
    ...newRecord(setup, fight.seed, startBattle(RULESET, setup, seededDice(fight.seed))),
    name: `Week ${weekOf(fight)}: ${fight.name} in ${placeOf(game, fight.place).name}`.slice(0, MAX_RECORD_NAME),
    ...(!auto && game.campaign.mode === 'gm' && { postbag: { posts: [], standing: [] } }),
  };
}
