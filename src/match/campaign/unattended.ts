// A campaign that the computer plays from start to end.
import { found } from '../../campaign/founding';
import type { CampaignRules } from '../../campaign/rules';
import type { Campaign } from '../../campaign/state/campaign';
import { WEEK } from '../../campaign/state/member';
import type { Fight } from '../../campaign/state/waiting';
import type { Game } from '../../campaign/step';
import { type CoreCommand, submit } from '../../campaign/submit';
import type { BattleRecord } from '../../replay/record';
import { usualCharter } from '../../ruleset/campaignRules';
import { nextComputersFight, resolve } from './resolving';
import { setupOf } from './staging';

export interface Run {
  weeks: number;
  seed: string;
  books: string[];
  packs?: Campaign['packs'];
  /** How many players' worth of survivors there are. */
  shares?: number;
  onBattle?(record: BattleRecord, fight: Fight): void;
  onDay?(game: Game): void;
}

/** The computer gives only commands that are legal, so a refusal is a fault. */
export function send(game: Game, command: CoreCommand) {
  const outcome = submit(game, command);
  if ('refusal' in outcome) throw new Error(`Day ${game.campaign.day}, ${command.type}: ${outcome.refusal}`);
  game.campaign = outcome.campaign;
}

/** It stops early if the campaign is won or lost. */
export function playUnattended(rules: CampaignRules, { weeks, shares, onBattle, onDay, ...chosen }: Run): Game {
  const founding = { ...chosen, name: `Campaign ${chosen.seed}`.slice(0, 60), mode: 'solo' as const, unattended: true };
  const game = { rules, campaign: found(rules, { ...founding, gangs: [usualCharter(shares)] }) };
  while (game.campaign.day < weeks * WEEK && !game.campaign.ending) {
    send(game, { type: 'endDay' });
    for (let fight = nextComputersFight(game); fight; fight = nextComputersFight(game)) {
      const { record, report } = resolve(setupOf(game, fight, true), fight.seed);
      onBattle?.(record, fight);
      send(game, { type: 'settle', fight: fight.id, report });
    }
    onDay?.(game);
  }
  return game;
}
