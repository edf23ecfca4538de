// A GM's campaign of two players' gangs, played with real battles. Each player takes whatever the computer would.
import { found } from '../../../src/campaign/founding';
import { submit } from '../../../src/campaign/submit';
import { resolve } from '../../../src/match/campaign/resolving';
import { setupOf } from '../../../src/match/campaign/staging';
import { usualCharter } from '../../../src/ruleset/campaignRules';

export function forumCampaign(rules, { seed = '1', days = 0, books = [], onDay = (_) => {} } = {}) {
  const { shares, livery, ...usual } = usualCharter(3);
  const gangs = [
    { ...usual, livery, shares: shares.slice(0, 2) },
    { name: 'Sump Dogs', livery: { ...livery, base: '#3fa9f5' }, home: 'east-cirset', shares: shares.slice(2) },
  ];
  const game = { rules, campaign: found(rules, { name: 'The long night', mode: 'gm', seed, books, gangs }) };
  function send(command) {
    const outcome = submit(game, command);
    if ('refusal' in outcome) throw new Error(`${command.type}: ${outcome.refusal}`);
    game.campaign = outcome.campaign;
  }
  const afoot = () => game.campaign.gangs.filter(({ survivors, fallen }) => survivors && !fallen);
  while (game.campaign.day < days && !game.campaign.ending) {
    while (game.campaign.choices.length) send({ type: 'choose', choice: game.campaign.choices[0].id });
    if (game.campaign.day % 7 === 0) for (const { id } of afoot()) send({ type: 'suggestJobs', gang: id });
    send({ type: 'endDay' });
    for (let [fight] = game.campaign.fights; fight; [fight] = game.campaign.fights)
      send({ type: 'settle', fight: fight.id, report: resolve(setupOf(game, fight, true), fight.seed).report });
    onDay({ ...game });
  }
  return game;
}
