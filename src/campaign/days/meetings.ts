// Gangs that run into each other without meaning to.
import { counted } from '../../content/words';
import { offer } from '../choices';
import { sideOf, startFight } from '../fights/fights';
import { grudgeOf } from '../gangs/standing';
import { daysBetween } from '../map/routes';
import { isFighting } from '../members/queries';
import type { Member } from '../state/member';
import { gangOf, rollFor, type Step } from '../step';

/** Traders with a grudge this deep are tempted to draw. */
const BAD_BLOOD = 3;
const HAUL = [{ do: 'thrones', amount: '5D10', why: 'Scavenger Hunt loot' }];

const idsOf = (party: readonly Member[]) => party.map(({ id }) => id);

function pairsOf(parties: readonly Member[][]) {
  return parties.flatMap((first, place) =>
    parties.slice(place + 1).flatMap((second) => (first[0].gang === second[0].gang ? [] : [[first, second]])),
  );
}

/** Parties within a day of each other meet on a 6, with +1 for each fighter beyond the first of each. */
export function meetScavengers(step: Step, parties: readonly Member[][]) {
  for (const [first, second] of pairsOf(parties)) {
    const [[{ gang, place }], [other]] = [first, second];
    if (isFighting(step, first[0]) || isFighting(step, other) || daysBetween(step, place, other.place) > 1) continue;
    if (rollFor(step, 'D6') + first.length + second.length - 2 < 6) continue;
    startFight(
      step,
      { gang, place, foe: other.gang, party: idsOf(first) },
      {
        name: 'Scavenger Hunt',
        scenario: 'scavenger-hunt',
        sides: [sideOf(step, gang, idsOf(first)), sideOf(step, other.gang, idsOf(second))],
        won: HAUL,
        lost: [{ do: 'forFoe', effects: HAUL }],
      },
    );
  }
}

export function meetTraders(step: Step, parties: readonly Member[][]) {
  for (const pair of pairsOf(parties))
    for (const [own, theirs] of [pair, pair.toReversed()]) {
      const [gang, foe] = [gangOf(step, own[0].gang), gangOf(step, theirs[0].gang)];
      if (gang.computer || grudgeOf(gang, foe.id) < BAD_BLOOD) continue;
      const scope = { gang: gang.id, foe: foe.id, place: own[0].place, party: idsOf(own) };
      offer(
        step,
        scope,
        `The ${foe.name} have ${counted(theirs.length, 'fighter')} trading in Gelttown, where no gun may be drawn.`,
        [
          { label: 'Keep the peace', effects: [] },
          {
            label: 'Draw',
            hint: 'A Shoot Out. The Guild will outlaw the gang.',
            effects: [{ do: 'waylay', members: idsOf(theirs) }],
          },
        ],
      );
    }
}
