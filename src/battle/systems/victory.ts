import { standingOfTeam, teamsInPlay } from '../queries/standings';
import type { Turn } from '../turn';

export function lastTeamSystem({ world, emit }: Turn) {
  if (world.result) return;
  const teams = teamsInPlay(world);
  if (teams.length < 2) emit({ type: 'battleEnded', winner: teams[0] ?? null, reason: 'lastTeam' });
}

export function roundLimitSystem({ world, emit }: Turn) {
  if (world.result || world.round < world.terms.roundLimit) return;
  const [first, second] = teamsInPlay(world)
    .map((team) => standingOfTeam(world, team))
    .sort((a, b) => b.onPrize - a.onPrize || a.shareLost - b.shareLost);
  if (first.onPrize > second.onPrize) emit({ type: 'battleEnded', winner: first.team, reason: 'prize' });
  else if (first.shareLost < second.shareLost) emit({ type: 'battleEnded', winner: first.team, reason: 'losses' });
  else emit({ type: 'battleEnded', winner: null, reason: 'even' });
}
