// What the board and the plan both show of a scenario.
import type { Setup, SideSetup } from '../../battle/setup';
import type { Prop } from '../../battle/world';
import { NOWHERE } from '../../board/terrain';
import { PALETTE } from '../paint';

/** Those that can be seen, each numbered in order among its own kind. A checkpoint is never done with. */
export const propsOnBoard = (props: readonly Prop[]) =>
  props.flatMap(({ kind, cell, carrier, doneBy }, id) => {
    if (cell === NOWHERE || carrier !== null) return [];
    const number = props.slice(0, id + 1).filter((prop) => prop.kind === kind).length;
    return [{ kind, cell, number, done: doneBy !== null && kind !== 'checkpoint' }];
  });

/** A ground is marked in the colour of its team's first side. */
export const teamColour = (sides: readonly SideSetup[], team: number) =>
  sides.find((side) => side.team === team)?.livery.base ?? PALETTE.bone;

/** A scenario has goals of its own. */
export const showsPrize = ({ scenario }: Setup) => !scenario;
