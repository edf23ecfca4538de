// What comes of each job. Those of a gang who have the same job in one place do it as a party.
import { run } from '../effects/run';
import { edgeOn } from '../hooks';
import { namesOf, tell, worded } from '../journal';
import { roomIn } from '../map/territories';
import { hasHands, hasTrait, statOf } from '../members/queries';
import { weekOf } from '../state/campaign';
import type { Scope } from '../state/effect';
import type { Job, Member } from '../state/member';
import { type Game, gangOf, rollFor, type Step, setTally, territoryOf } from '../step';
import { rollOn } from '../tables/rolling';
import { visitMarket } from '../trade/market';
import { collect } from './income';

/** A D100 and a map's bonuses that reach this find its cache. */
const CACHE_FOUND = 100;

type Work<Kind extends Job['kind']> = (
  step: Step,
  scope: Scope,
  gangers: Member[],
  job: Extract<Job, { kind: Kind }>,
) => void;

const alone = ({ party: _, ...scope }: Scope, { id }: Member): Scope => ({ ...scope, member: id });

function followMap(step: Step, scope: Scope, searchers: number) {
  const gang = gangOf(step, scope.gang);
  if (gang.lead === null) return;
  const total = rollFor(step, 'D100') + gang.lead * searchers;
  const roll = { label: `Cache found on ${CACHE_FOUND}+`, die: `D100+${gang.lead * searchers}`, total };
  if (total < CACHE_FOUND) return tell(step, scope, 'The map leads round in circles.', { roll });
  gang.lead = null;
  tell(step, scope, 'The map was right. The cache is here, and untouched.', { roll, tone: 'good', notable: true });
  run(step, scope, [
    { do: 'thrones', amount: '2D10x10', why: 'The cache on the map' },
    { do: 'roll', table: 'rare-trade' },
  ]);
}

/** A scout must roll this or less on a D6. */
export const scoutingNeed = (game: Game, member: Member) =>
  hasTrait(game, member, 'infiltration')
    ? 6
    : Math.min(5, statOf(game, member, 'i') + edgeOn(game, { gang: member.gang, member: member.id }, 'scouting'));

const WORK: { [Kind in Job['kind']]?: Work<Kind> } = {
  collect: (step, scope, [collector], job) =>
    collect(step, alone(scope, collector), territoryOf(step, job.territory), job.dice),

  search(step, scope) {
    const gang = gangOf(step, scope.gang);
    if (!roomIn(step, scope.place ?? gang.home))
      return tell(step, scope, worded(step, scope, 'There is nothing left in {place} for {party} to find.'));
    if (gang.tallies.searched === step.campaign.day + 1) return tell(step, scope, 'A gang can search only once a day.');
    setTally(gang, 'searched', step.campaign.day + 1);
    rollOn(step, scope, 'search');
  },

  scavenge(step, scope, gangers) {
    for (const member of gangers) rollOn(step, alone(scope, member), 'scavenging');
  },

  wastes(step, scope, gangers) {
    followMap(step, scope, gangers.length);
    rollOn(step, scope, 'wastes-trip');
  },

  scout(step, scope, gangers, job) {
    const needOf = (member: Member) => scoutingNeed(step, member);
    const [best] = gangers.toSorted((a, b) => needOf(b) - needOf(a));
    const [own, total] = [{ ...scope, member: best.id, foe: job.gang }, rollFor(step, 'D6')];
    const roll = { label: `Initiative ${needOf(best)} or less`, die: 'D6', total };
    const { name } = gangOf(step, job.gang);
    if (total > needOf(best)) {
      tell(step, own, `${best.sheet.name} cannot get near the ${name}.`, { roll });
      return total === 6 ? rollOn(step, own, 'scout-spotted') : undefined;
    }
    tell(step, own, `${best.sheet.name} spends the day watching the ${name}.`, { roll });
    run(step, own, [{ do: 'spy' }, { do: 'uncover' }]);
  },

  trade: visitMarket,

  train(step, scope) {
    const gang = gangOf(step, scope.gang);
    if (gang.tallies.trained === weekOf(step.campaign))
      return tell(step, scope, 'The vermin have gone to ground until next week.');
    setTally(gang, 'trained', weekOf(step.campaign));
    rollOn(step, scope, 'training-day');
  },

  heal(step, scope, gangers) {
    const ailing = gangers.filter(({ ailments }) => ailments.some(({ boon }) => !boon));
    for (const member of ailing) member.ailments = member.ailments.filter(({ boon }) => boon);
    const names = namesOf(
      step,
      ailing.map(({ id }) => id),
    );
    if (names) tell(step, scope, `A day’s rest puts ${names} right.`, { tone: 'good' });
  },
};

export function work(step: Step, party: Member[], job: Job) {
  const [{ gang, place }] = party;
  const gangers = party.filter((member) => hasHands(step, member));
  const scope = { gang, place, party: party.map(({ id }) => id) };
  if (gangers.length) (WORK[job.kind] as Work<Job['kind']> | undefined)?.(step, scope, gangers, job);
}
