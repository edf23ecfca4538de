import { ATTACKERS, DEFENDERS } from '../../content/scenario';
import { isLost } from '../../rules/body';
import type { EventOf } from '../events';
import { isOnBoard } from '../queries/fighters';
import { standingOfTeam, teamsInPlay } from '../queries/standings';
import { gangTeams, isMet, racersOf, roleOf, scoreOf, stepsOfGoal } from '../scenario/goals';
import type { Turn } from '../turn';
import type { World } from '../world';
import { sequelSystem } from './sequels';

type Result = Omit<EventOf<'battleEnded'>, 'type'>;

export function conclude(turn: Turn, result: Result | undefined) {
  if (!result || turn.world.result) return;
  sequelSystem(turn);
  turn.emit({ type: 'battleEnded', ...result });
}

function byScenario(world: World): Result | undefined {
  const { scenario } = world;
  if (!scenario) return;
  for (const winner of gangTeams(world))
    for (const goal of roleOf(world, winner)?.goals ?? [])
      if (isMet(stepsOfGoal(world, winner, goal))) return { winner, reason: 'goal', goal: goal.kind };
  if (scenario.prisoner !== undefined && isLost(world.body[scenario.prisoner]))
    return { winner: DEFENDERS, reason: 'stranded', goal: 'rescue' };
  if (!roleOf(world, ATTACKERS)?.goals.some(({ kind }) => kind === 'race')) return;
  const running = gangTeams(world).filter((team) => racersOf(world, team).some((id) => isOnBoard(world, id)));
  if (running.length < 2) return { winner: running[0] ?? null, reason: 'stranded', goal: 'race' };
}

function byLastTeam(world: World): Result | undefined {
  const teams = teamsInPlay(world);
  if (teams.length < 2) return { winner: teams[0] ?? null, reason: 'lastTeam' };
}

export function victorySystem(turn: Turn) {
  if (!turn.world.result) conclude(turn, byScenario(turn.world) ?? byLastTeam(turn.world));
}

function atRoundLimit(world: World): Result {
  const teams = teamsInPlay(world);
  const keeper = teams.find((team) => roleOf(world, team)?.outlasts);
  if (keeper !== undefined) return { winner: keeper, reason: 'outlasted' };
  const [first, second] = teams
    .map((team) => standingOfTeam(world, team))
    .map((standing) => ({ ...standing, score: world.scenario ? scoreOf(world, standing.team) : standing.onPrize }))
    .sort((a, b) => b.score - a.score || a.shareLost - b.shareLost);
  if (first.score > second.score) return { winner: first.team, reason: world.scenario ? 'ahead' : 'prize' };
  return first.shareLost < second.shareLost
    ? { winner: first.team, reason: 'losses' }
    : { winner: null, reason: 'even' };
}

export function roundLimitSystem(turn: Turn) {
  const { world } = turn;
  if (!world.result && !world.standOff && world.round >= world.terms.roundLimit) conclude(turn, atRoundLimit(world));
}
