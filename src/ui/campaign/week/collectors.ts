import { hasHands, worthOf } from '../../../campaign/members/queries';
import type { Game } from '../../../campaign/step';
import { type CoreCommand, submit } from '../../../campaign/submit';
import { underOrders } from '../parts/underOrders';
import { collectionsOf, forecastOf, WEEKDAYS } from './forecast';

const neglectedBy = (game: Game, gang: string) =>
  collectionsOf(game, gang).flatMap(({ neglected, territory }) => (neglected ? territory.id : []));

/** The earliest day on which the humblest fighter with nothing to do can get there. */
function collectorFor(game: Game, gang: string, territory: string) {
  const [forecast, before] = [forecastOf(game, gang), neglectedBy(game, gang).length];
  const hands = underOrders(game, gang)
    .filter((member) => hasHands(game, member))
    .sort((a, b) => worthOf(game, a) - worthOf(game, b));
  for (const day of WEEKDAYS)
    for (const { id } of hands) {
      const outlook = forecast.get(id)?.[day];
      if (outlook?.is !== 'working' || outlook.given || outlook.job.kind !== 'guard' || outlook.job.territory) continue;
      const order: CoreCommand = { type: 'assign', members: [id], days: [day], job: { kind: 'collect', territory } };
      const after = { ...game, ...submit(game, order) };
      if (neglectedBy(after, gang).length < before) return { order, after };
    }
}

/** Orders that bring in as much of the uncollected income as they can, and take nobody off another job. */
export function collectingOrders(start: Game, gang: string) {
  let game = start;
  return neglectedBy(start, gang).flatMap((territory) => {
    const found = collectorFor(game, gang, territory);
    game = found?.after ?? game;
    return found?.order ?? [];
  });
}
