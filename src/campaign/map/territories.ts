import { findNamed } from '../../content/names';
import { tell } from '../journal';
import { weekOf } from '../state/campaign';
import type { Gang, Territory } from '../state/gang';
import { type Game, gangOf, newId, type Step } from '../step';
import { placeOf } from './routes';

export const kindOf = ({ rules }: Pick<Game, 'rules'>, { kind }: Pick<Territory, 'kind'>) =>
  findNamed(rules.territories, 'territory', kind);

/** Such as "the Slag in Grim Town". */
export const territoryName = (game: Game, territory: Territory) =>
  `the ${kindOf(game, territory).name} in ${placeOf(game, territory.place).name}`;

export const holdingsOf = ({ campaign }: Pick<Game, 'campaign'>, gang: string) =>
  campaign.territories.filter(({ owner }) => owner === gang);

export const holds = (game: Game, gang: string, kind: string) =>
  holdingsOf(game, gang).some((territory) => territory.kind === kind);

/** How many more territories could be found there. */
export const roomIn = (game: Game, place: string) =>
  Math.max(0, placeOf(game, place).room - game.campaign.territories.filter((each) => each.place === place).length);

export const isDrained = ({ campaign }: Game, { drained }: Territory) => drained >= weekOf(campaign);

/** Everyone knows where a gang has its base, once the gang has been noticed. */
export function knowsOf(game: Game, gang: Gang, territory: Territory) {
  const owner = gangOf(game, territory.owner);
  return owner === gang || gang.knows.includes(territory.id) || (owner.noticed && owner.base === territory.id);
}

export function learn(gang: Gang, id: string) {
  if (!gang.knows.includes(id)) gang.knows = [...gang.knows, id];
}

function settleIn(gang: Gang, base: Territory | undefined) {
  gang.base = base?.id ?? null;
  gang.home = base?.place ?? gang.home;
}

export function addTerritory(step: Step, gang: Gang, kind: string, place: string) {
  const { id } = kindOf(step, { kind });
  const territory = { id: newId(step, 't'), kind: id, place, owner: gang.id, drained: 0, once: false };
  step.campaign.territories.push(territory);
  if (!gang.base) settleIn(gang, territory);
  return territory;
}

/** With no taker, it is gone for good. A gang that loses its base falls back on its oldest other territory. */
export function handOver(step: Step, territory: Territory, taker: Gang | null) {
  const { campaign } = step;
  const loser = gangOf(step, territory.owner);
  if (taker) territory.owner = taker.id;
  else campaign.territories = campaign.territories.filter((other) => other !== territory);
  if (taker && !taker.base) settleIn(taker, territory);
  learn(loser, territory.id);
  if (loser.base !== territory.id || taker === loser) return;
  const [refuge] = holdingsOf(step, loser.id);
  settleIn(loser, refuge);
  const text = refuge ? `The base moves to ${territoryName(step, refuge)}.` : 'The gang has nowhere left to call home.';
  tell(step, { gang: loser.id }, text, { tone: refuge ? 'bad' : 'dire', notable: true });
}

export function moveBase(step: Step, gang: Gang, territory: Territory) {
  settleIn(gang, territory);
  tell(step, { gang: gang.id }, `The base moves to ${territoryName(step, territory)}.`);
}
