// A brush is the job that the week's cells are filled with.
import { whyNotJob } from '../../../campaign/days/jobs';
import { rivalsOf } from '../../../campaign/gangs/standing';
import { daysBetween, placeOf } from '../../../campaign/map/routes';
import { holdingsOf, kindOf, roomIn } from '../../../campaign/map/territories';
import type { Territory } from '../../../campaign/state/gang';
import type { Job, Member } from '../../../campaign/state/member';
import { type Game, gangOf } from '../../../campaign/step';
import type { CoreCommand } from '../../../campaign/submit';
import { counted } from '../../../content/words';
import { collectionsOf } from './forecast';

export interface Target {
  job: Job;
  name: string;
}

export const targetKey = (job: Job) => JSON.stringify({ ...job, dice: undefined });

/** Every way in which the gang could do a kind of job, the likeliest first. */
export function targetsFor(game: Game, gangId: string, kind: Job['kind']): Target[] {
  const gang = gangOf(game, gangId);
  const daysTo = (place: string) => (place === gang.home ? 0 : daysBetween(game, gang.home, place));
  const away = (place: string) => ['home', 'in reach'][daysTo(place)] ?? `${counted(daysTo(place), 'day')} away`;
  const held = (territory: Territory) =>
    `${kindOf(game, territory).name}, ${placeOf(game, territory.place).name}${territory.id === gang.base ? ' (base)' : ''}`;
  switch (kind) {
    case 'collect':
      return collectionsOf(game, gangId).map((each) => ({
        job: { kind, territory: each.territory.id },
        name: held(each.territory),
      }));
    case 'guard':
      return [
        { job: { kind }, name: 'The base' },
        ...holdingsOf(game, gangId)
          .filter(({ id }) => id !== gang.base)
          .map((territory) => ({ job: { kind, territory: territory.id }, name: held(territory) })),
      ];
    case 'scout':
      return rivalsOf(game, gang)
        .sort((a, b) => daysTo(a.home) - daysTo(b.home))
        .map(({ id, name, home }) => ({ job: { kind, gang: id }, name: `${name} (${away(home)})` }));
    case 'trade':
    case 'train':
    case 'heal':
      return [{ job: { kind }, name: '' }];
    default:
      return game.rules.sector.places
        .filter(({ id }) => kind !== 'search' || roomIn(game, id))
        .sort((a, b) => daysTo(a.id) - daysTo(b.id))
        .map(({ id, name }) => ({ job: { kind, place: id }, name: `${name} (${away(id)})` }));
  }
}

type Assignment = Extract<CoreCommand, { type: 'assign' }>;

/** Those who cannot do the job are passed over. A territory pays once, so further cells take the uncollected ones. */
export function strokesOf(game: Game, job: Job | null, members: readonly Member[], days: number[]): Assignment[] {
  const able = members.filter((member) => !job || !whyNotJob(game, member, job));
  const ids = (able.length ? able : members).map(({ id }) => id);
  if (job?.kind !== 'collect' || !able.length) return [{ type: 'assign', members: ids, days, job }];
  const others = collectionsOf(game, able[0].gang).flatMap(({ neglected, territory: { id } }): Job[] =>
    neglected && id !== job.territory ? [{ kind: 'collect', territory: id }] : [],
  );
  const cells = days.flatMap((day) => ids.map((id) => ({ members: [id], days: [day] })));
  return [job, ...others].slice(0, cells.length).map((each, at) => ({ type: 'assign', ...cells[at], job: each }));
}
