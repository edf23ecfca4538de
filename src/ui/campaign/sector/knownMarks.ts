// The sector as one gang knows it.
import { routeBetween } from '../../../campaign/map/routes';
import { knowsOf, roomIn } from '../../../campaign/map/territories';
import { membersAmong, rosterOf } from '../../../campaign/members/queries';
import type { Plan } from '../../../campaign/state/waiting';
import { type Game, gangOf } from '../../../campaign/step';
import { attacksOn, fightsOf } from '../hub/waiting';
import type { PlaceMarks } from '../map/marks';
import { memberAppearance } from '../parts/memberAppearance';

export const plansOf = ({ campaign }: Game, gang: string) => campaign.plans.filter((plan) => plan.gang === gang);

export function knownAt(game: Game, gangId: string, place: string) {
  const gang = gangOf(game, gangId);
  const held = game.campaign.territories.filter((territory) => territory.place === place);
  const territories = held.filter((territory) => knowsOf(game, gang, territory));
  return {
    territories,
    hidden: held.length - territories.length,
    bases: territories.flatMap(({ id, owner }) => (gangOf(game, owner).base === id ? gangOf(game, owner) : [])),
    fighters: rosterOf(game, gangId).filter((member) => member.place === place),
  };
}

export function knownMarks(game: Game, gang: string) {
  const [fights, attacks] = [fightsOf(game, gang), attacksOn(game, gang)];
  const marksAt = (place: string): PlaceMarks => {
    const { territories, hidden, bases, fighters } = knownAt(game, gang, place);
    const isHere = (each: { place: string }) => each.place === place;
    return {
      bases,
      territories: [...territories.map(({ owner }) => gangOf(game, owner)), ...Array<null>(hidden).fill(null)],
      free: roomIn(game, place),
      fighters: fighters.map((member) => memberAppearance(game, member)),
      alert: fights.some(isHere) ? 'battle' : attacks.some(isHere) ? 'attack' : undefined,
    };
  };
  return Object.fromEntries(game.rules.sector.places.map(({ id }) => [id, marksAt(id)]));
}

export const placesBetween = (game: Game, from: string, to: string) => [
  from,
  ...routeBetween(game, from, to).map((leg) => leg.to),
];

/** Each settlement that some of a party set out from. */
export const startsOf = (game: Game, party: Plan['party']) => [
  ...new Set(membersAmong(game, party).map(({ place }) => place)),
];
