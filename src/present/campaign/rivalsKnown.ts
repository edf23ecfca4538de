// What a gang has learnt of the others, or with no gang what the whole sector knows.
import { planText } from '../../campaign/days/plans';
import { polished } from '../../campaign/journal';
import { holdingsOf, knowsOf, territoryName } from '../../campaign/map/territories';
import { weekOf } from '../../campaign/state/campaign';
import type { Gang } from '../../campaign/state/gang';
import type { Game } from '../../campaign/step';
import { counted, listed } from '../../content/words';
import type { Outline } from '../report/post';
import { outlawText } from './holdings';
import { gangSpan, sentences } from './reader';

function rivalItem(game: Game, rival: Gang, gang?: Gang): Outline {
  if (rival.fallen && rival.noticed) return [[gangSpan(rival), ': finished.']];
  const known = holdingsOf(game, rival.id).filter((territory) =>
    gang ? knowsOf(game, gang, territory) : territory.id === rival.base,
  );
  const base = known.find(({ id }) => id === rival.base && rival.noticed);
  const others = known.filter((territory) => territory !== base).map((territory) => territoryName(game, territory));
  const sighting = gang?.sightings[rival.id];
  const plans = game.campaign.plans.filter((plan) => plan.gang === rival.id && gang?.knows.includes(plan.id));
  const details = [
    others.length && `They hold ${listed(others)}.`,
    sighting &&
      `Counted in week ${weekOf(sighting)}: ${counted(sighting.fighters.length, 'member')}, rating ${sighting.rating}. ${sighting.fighters.join(', ')}.`,
    ...plans.map((plan) => `They are planning ${planText(game, plan)}.`),
  ];
  const summary = sentences(base ? `: based at ${territoryName(game, base)}.` : ': no known base.', outlawText(rival));
  return [[gangSpan(rival), summary], ...details.flatMap((text) => (text ? [[polished(game, text)]] : []))];
}

export const rivalsKnown = (game: Game, gang?: Gang) =>
  game.campaign.gangs
    .filter((rival) => rival !== gang && (rival.noticed || gang?.sightings[rival.id]))
    .map((rival) => rivalItem(game, rival, gang));
