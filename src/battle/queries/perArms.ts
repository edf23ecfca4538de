import type { Fighter } from '../../content/gang';
import type { Arms, FighterId, World } from '../world';

/** Keeps what follows from a fighter's kit and the state of its weapons alone. Neither is ever edited in place. */
export function perArms<T>(build: (world: World, id: FighterId) => T) {
  const built = new WeakMap<Arms, { fighter: Fighter; value: T }>();
  return (world: World, id: FighterId): T => {
    const known = built.get(world.arms[id]);
    if (known?.fighter === world.fighter[id]) return known.value;
    const value = build(world, id);
    built.set(world.arms[id], { fighter: world.fighter[id], value });
    return value;
  };
}
