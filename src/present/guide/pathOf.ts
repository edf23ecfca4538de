import type { FighterId, World } from '../../battle/world';
import { type Route, stepsOf } from '../../board/paths';
import type { Overlay } from './guidance';

type Path = NonNullable<Overlay['path']>;

export const pathOf = (world: World, id: FighterId, route: Route, kind: Path['kind']): Path => ({
  cells: [world.position[id], ...stepsOf(route).map(({ cell }) => cell)],
  kind,
});
