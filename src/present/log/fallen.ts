import { isVehicle } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';
import type { Outcome } from './logLine';

/** What one who is neither a ganger nor a gang's beast is said to be, in place of Out of Action. */
export const demiseOf = (world: World, id: FighterId) =>
  isVehicle(world, id) ? 'Wrecked' : world.sides[world.side[id]].wild ? 'Killed' : undefined;

export const outcomeFor = <Told extends Outcome | undefined>(world: World, id: FighterId, outcome: Told): Told =>
  outcome?.text === 'Out' ? { ...outcome, text: demiseOf(world, id) ?? outcome.text } : outcome;

const PLAGUES = { 'plague-sick': 'sick with plague', 'plague-turned': 'turning into a zombie' };
export const plagueOf = ({ body }: World, id: FighterId) =>
  Object.entries(PLAGUES).find(([mark]) => body[id].marks.includes(mark))?.[1];
