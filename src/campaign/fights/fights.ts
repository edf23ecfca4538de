// A campaign never runs a battle. It says who fights where, and waits for a report.

import { run } from '../effects/run';
import { tell } from '../journal';
import { placeOf } from '../map/routes';
import { hasHands, membersAmong } from '../members/queries';
import type { Scope } from '../state/effect';
import type { Fight, FightSide } from '../state/waiting';
import { dateOf, type Game, gangOf, newId, type Step } from '../step';

export const MOST_A_SIDE = 16;

export const sideOf = (game: Game, gang: string, members: readonly string[]): FightSide => ({
  gang,
  name: gangOf(game, gang).name,
  members: members.slice(0, MOST_A_SIDE),
  strangers: [],
});

export const partyIn = ({ party, member }: Scope) => party ?? (member ? [member] : []);

export const gangersIn = (step: Step, scope: Scope) =>
  membersAmong(step, partyIn(scope)).filter((member) => hasHands(step, member));

type Terms = Pick<Fight, 'name' | 'scenario' | 'sides'> & Partial<Fight>;

export function startFight(step: Step, scope: Scope, terms: Terms) {
  const { campaign } = step;
  const id = newId(step, 'f');
  const place = placeOf(step, scope.place ?? gangOf(step, scope.gang).home);
  const { fight: _, ...own } = scope;
  const fight: Fight = {
    id,
    day: dateOf(step),
    place: place.id,
    level: place.level,
    conditions: [],
    seed: `${id}-${step.dice.roll(1e9)}`,
    scope: own,
    won: [],
    lost: [],
    ...terms,
  };
  campaign.fights.push(fight);
  const [first, second] = fight.sides;
  for (const gang of new Set(fight.sides.flatMap((side) => side.gang ?? [])))
    tell(step, { gang, fight: id }, `${fight.name} in ${place.name}: ${first.name} against ${second.name}.`, {
      notable: true,
    });
  for (const member of membersAmong(step, [...first.members, ...second.members]))
    for (const hooks of step.rules.hooks) hooks.mustered?.(step, { gang: member.gang, member: member.id }, member);
}

/** Somebody on it can still fight. */
export const isManned = (game: Game, { members, strangers }: FightSide) =>
  strangers.length > 0 || membersAmong(game, members).some((member) => hasHands(game, member));

/** Fights that share a fighter are fought in the order in which they arose. */
export function whyNotYet({ campaign }: Pick<Game, 'campaign'>, fight: Fight) {
  const idsIn = ({ sides }: Fight) => sides.flatMap(({ members }) => members);
  const earlier = campaign.fights.slice(
    0,
    campaign.fights.findIndex(({ id }) => id === fight.id),
  );
  const first = earlier.find((other) => idsIn(other).some((id) => idsIn(fight).includes(id)));
  return first && `${first.name} must be fought first.`;
}

/** No person has a fighter in it, or leads a gang that does. */
export const isComputersFight = (game: Game, { sides }: Fight) => sides.every((side) => !isPersonsSide(game, side));

export const isPersonsSide = (game: Game, { gang, members }: FightSide) =>
  gang !== null && (!gangOf(game, gang).computer || membersAmong(game, members).some(({ owner }) => owner));

/** A fight in which one side has nobody left goes to the other. */
export function tidyFights(step: Step): void {
  const { campaign } = step;
  const empty = campaign.fights.find(({ sides }) => !sides.every((side) => isManned(step, side)));
  if (!empty) return;
  campaign.fights = campaign.fights.filter((fight) => fight !== empty);
  const seenBy = empty.sides.flatMap(({ gang }) => gang ?? []);
  tell(step, { gang: empty.scope.gang }, `${empty.name}: one side has nobody left, so it is not fought.`, { seenBy });
  if (!gangOf(step, empty.scope.gang).fallen)
    run(step, empty.scope, isManned(step, empty.sides[0]) ? empty.won : empty.lost);
  tidyFights(step);
}
