import type { Command } from '../battle/commands/command';
import { refusalOf } from '../battle/commands/handlers';
import type { BattleEvent } from '../battle/events';
import type { World } from '../battle/world';
import { RULESET } from '../ruleset/ruleset';
import { ROUND_ONE } from './roundOne';
import { ROUND_TWO } from './roundTwo';
import type { Step } from './step';

export const STEPS = [...ROUND_ONE, ...ROUND_TWO];

const tableOf = (world: World) => ({ world, ruleset: RULESET });

/** What a step lets the player do, of those things that the rules do. */
export const permittedIn = ({ task }: Step, world: World) =>
  task?.permitted(tableOf(world)).filter((command) => command.type === 'answer' || !refusalOf(tableOf(world), command));

/** Undefined once the lessons are over, or if a battle saved under other rules has strayed from them. */
export function stepAt(world: World, events: readonly BattleEvent[]): Step | undefined {
  const latest = events.slice(events.findLastIndex(({ type }) => type === 'activated'));
  const step = STEPS.findLast(
    ({ round, actor, after }) =>
      round === world.round && actor === world.activation?.fighter && (!after || latest.some(after)),
  );
  return step && permittedIn(step, world)?.length !== 0 ? step : undefined;
}

export function scriptedOrder(world: World, events: readonly BattleEvent[]) {
  const order = stepAt(world, events)?.order?.(tableOf(world));
  return order && !refusalOf(tableOf(world), order) ? order : undefined;
}

const fieldsOf = (command: Command) => JSON.stringify(command, Object.keys(command).sort());

/** What to do instead, if the command would derail the lessons. */
export function whyNotNow(step: Step, world: World, command: Command) {
  if (!step.task || permittedIn(step, world)?.map(fieldsOf).includes(fieldsOf(command))) return;
  return command.type === 'retreat' ? 'To leave the lessons, press Skip.' : step.task.instead(command);
}
