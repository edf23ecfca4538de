// The less usual ways to spend an activation.
import { whyNotAimAt } from '../../battle/commands/templates';
import { chanceOf, lobOf } from '../../battle/queries/bursts';
import { combatantOf, contextOf, traitsOf } from '../../battle/queries/fighters';
import { armAt, reacts } from '../../battle/queries/guns';
import { type Jump, jumpsOf, leapTestOf, tumbleOf } from '../../battle/queries/jumps';
import { allowanceOf } from '../../battle/queries/movement';
import type { Activation, FighterId, Table } from '../../battle/world';
import { LINES_OF_FIRE } from '../../board/lineOfFire';
import type { Route } from '../../board/paths';
import { attackOdds } from '../../rules/attack/attackOdds';
import { planFall } from '../../rules/attack/planFall';
import { chanceToMeet } from '../../rules/tests';
import { best } from '../best';
import type { Survey } from '../ground/survey';
import { shotGain } from '../scoring/appraisal';
import { keptScore } from '../scoring/keptScores';
import { imagined, ON_WATCH } from '../scoring/LineGains';
import { gainOf, priceOfUsing } from '../scoring/worth';
import { usableTemplates } from './bursts';
import { type Option, usableGuns } from './options';

const BLIND_TRAFFIC = 0.2;

export function watchOption(table: Table, fighter: FighterId, survey: Survey, stay: number): Option | undefined {
  const cell = table.world.position[fighter];
  // With nobody in sight, it watches for whoever is out there.
  const lurkers = table.world.unseen.slice(0, 1).map((id) => ({ id, line: LINES_OF_FIRE[1] }));
  const arrivals = [...survey.arrivals(cell), ...lurkers];
  const share = survey.weights.watch * Math.max(survey.traffic(cell), lurkers.length * BLIND_TRAFFIC);
  if (!share) return;
  return best(
    usableGuns(table, fighter)
      .filter(({ slot }) => reacts(armAt(table.world, fighter, slot)))
      .flatMap((gun) => {
        const order = { type: 'watch', fighter, ...gun } as const;
        return arrivals.map(({ id, line }): Option => {
          const gain = shotGain(table, fighter, id, imagined(gun, line, ON_WATCH, false));
          return { order, score: stay + share * gain };
        });
      }),
  );
}

/** Smoke at its own feet, when it is under more fire than it can return. */
export function smokeOptions(table: Table, fighter: FighterId, survey: Survey): Option[] {
  const at = table.world.position[fighter];
  return usableTemplates(table, fighter)
    .map((slot) => ({ fighter, slot, at }))
    .filter(
      (burst) => traitsOf(table, fighter, [burst.slot]).some((hooks) => hooks.smokes) && !whyNotAimAt(table, burst),
    )
    .map((burst): Option => {
      const shelter = chanceOf(lobOf(table, burst), 'hits') * survey.outgunned(at);
      return {
        order: { type: 'shootAt', ...burst },
        score: shelter - priceOfUsing(armAt(table.world, fighter, burst.slot)),
      };
    })
    .filter(({ score }) => score > 0);
}

export function jumpOptions(
  table: Table,
  activation: Activation,
  routes: readonly Route[],
  survey: Survey,
  canAttack: boolean,
): Option[] {
  const { world } = table;
  const { fighter } = activation;
  const { walk } = allowanceOf(world, activation);
  const outcomeOf = (jump: Jump, arrival: number) => {
    if (jump.how === 'grapnel') return arrival;
    if (jump.how === 'drop') {
      const { storeys } = jump.drop;
      return (
        arrival -
        keptScore(world, fighter, fighter, ['fall', storeys], () =>
          gainOf(
            world,
            [fighter, fighter],
            attackOdds(planFall(contextOf(table), combatantOf(world, fighter), storeys)).endings,
          ),
        )
      );
    }
    const clears = chanceToMeet(leapTestOf(table, fighter), 1);
    const tumble = tumbleOf(table, fighter, jump.leap);
    const harm = tumble?.victim === fighter ? gainOf(world, [fighter, fighter], attackOdds(tumble.attack).endings) : 0;
    return clears * arrival + (1 - clears) * (survey.position(jump.runUp.cell) - harm);
  };
  return jumpsOf(table, activation, routes).map((jump) => {
    const { landing, runUp, cost, how } = jump;
    const attack = canAttack && cost <= walk && how !== 'grapnel' ? survey.attackFrom(landing) : 0;
    return {
      order: { type: 'jump', fighter, to: landing },
      score: outcomeOf(jump, survey.position(landing) + attack) - survey.toll(runUp) - survey.weights.effort * cost,
    };
  });
}
