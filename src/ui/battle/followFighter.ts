import { computed, type ReadonlySignal } from '@preact/signals';
import type { FighterId, World } from '../../battle/world';
import { conditionsIn } from '../../present/status';

/** All that a fighter's tag, tile and pips show. */
const looksOf = (world: World, id: FighterId) => [
  world.fighter,
  world.carrier,
  world.side[id],
  world.position[id],
  world.body[id],
  world.arms[id],
  world.fighter[id] &&
    conditionsIn(world, id)
      .map(({ name }) => name)
      .join(),
];

/** The world as it was when one fighter last changed, so that an event redraws only those whom it touches. */
export function followFighter(world: ReadonlySignal<World>, id: FighterId) {
  let last: { world: World; looks: unknown[] } | undefined;
  return computed(() => {
    const looks = looksOf(world.value, id);
    if (!last?.looks.every((look, place) => look === looks[place])) last = { world: world.value, looks };
    return last.world;
  });
}
