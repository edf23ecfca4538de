import { HOMELESS_WEEKS } from '../../../campaign/gangs/ending';
import { holdingsOf } from '../../../campaign/map/territories';
import { ratingOf } from '../../../campaign/members/queries';
import { weekOf } from '../../../campaign/state/campaign';
import { type Game, gangOf } from '../../../campaign/step';
import { sum } from '../../../rules/dice';

/** A gang's whole campaign, in figures. */
export function storyOf(game: Game, gang: string) {
  const { aftermaths, ledger, members, ending, day } = game.campaign;
  const fought = aftermaths.filter(({ sides }) => sides.some((side) => side.gang === gang));
  const wins = fought.filter(({ sides, winner }) => winner !== null && sides[winner].gang === gang);
  const showings = fought.flatMap(({ sides, veterans }) => veterans.filter(({ side }) => sides[side].gang === gang));
  const own = members.filter((member) => member.gang === gang);
  return {
    // The day that an ending finds on the calendar has yet to be played.
    weeks: weekOf({ day: Math.max(0, (ending?.day ?? day) - 1) }),
    hasDrifted: !ending?.won && gangOf(game, gang).tallies.homeless >= HOMELESS_WEEKS,
    battles: fought.length,
    wins: wins.length,
    experience: sum(showings.flatMap(({ earned }) => earned.map(({ points }) => points))),
    earned: sum(ledger.flatMap(({ to, amount }) => (to === gang ? amount : []))),
    territories: holdingsOf(game, gang).length,
    rating: ratingOf(game, gang),
    veterans: own
      .filter(({ fate }) => fate !== 'dead')
      .sort(
        (a, b) =>
          Number(Boolean(b.sheet.leader)) - Number(Boolean(a.sheet.leader)) ||
          (b.sheet.experience ?? 0) - (a.sheet.experience ?? 0),
      ),
    dead: own.filter(({ fate }) => fate === 'dead'),
  };
}
