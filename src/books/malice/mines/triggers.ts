// What sets a mine off, and so which cells it guards.
import { armAt } from '../../../battle/queries/guns';
import { burstOf } from '../../../battle/queries/traps';
import type { Trap, World } from '../../../battle/world';
import { cellsInContact } from '../../../board/contact';
import { cellsUnder, type Template } from '../../../board/templates';
import type { Traits } from '../../../traits/trait';

export const TRIGGERS = {
  'pressure-trigger': {
    name: 'Pressure trigger',
    summary: 'It goes off when an enemy treads on its cell. Hidden, it is −1 to notice. A flier passes over it.',
  },
  'motion-trigger': {
    name: 'Motion trigger',
    summary: 'It goes off when an enemy enters its cell or the next, or a claymore’s cone.',
  },
  'remote-trigger': { name: 'Remote trigger', summary: 'It goes off when the fighter who laid it says so.' },
  'timed-trigger': { name: 'Timer', summary: 'It goes off as the round after it was laid ends.' },
} satisfies Traits;
type Trigger = keyof typeof TRIGGERS;

/** A grenade that is laid as a mine is trodden on, and a bomb is set off from afar. */
export function triggerOf(world: World, { fighter, slot }: Pick<Trap, 'fighter' | 'slot'>): Trigger {
  const { traits, fuse } = armAt(world, fighter, slot);
  return (traits.find((id) => id in TRIGGERS) as Trigger) ?? (fuse ? 'remote-trigger' : 'pressure-trigger');
}

/** As in "pressure". */
export const triggerWord = (world: World, trap: Pick<Trap, 'fighter' | 'slot'>) =>
  triggerOf(world, trap).replace('-trigger', '');

export function blastCellsOf(world: World, trap: Trap) {
  const { at, from = at } = burstOf(trap);
  return cellsUnder(world.terrain, armAt(world, trap.fighter, trap.slot).template as Template, from, at);
}

export function guardedBy(world: World, trap: Trap) {
  const trigger = triggerOf(world, trap);
  if (trigger === 'pressure-trigger') return [trap.at];
  if (trigger !== 'motion-trigger') return [];
  return trap.towards === undefined ? [trap.at, ...cellsInContact(world.terrain, trap.at)] : blastCellsOf(world, trap);
}
