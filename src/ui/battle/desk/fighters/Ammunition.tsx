import { roundsLeft, usesLeft } from '../../../../battle/queries/guns';
import type { FighterId } from '../../../../battle/world';
import { armsOf } from '../../../../content/arms';
import { weaponFault } from '../../../../present/status';
import { useBridge, useDesk } from '../../context';
import { Part } from '../parts';

/** A row for each supply, and for any melee weapon that has been lost. */
export function Ammunition({ id: fighter }: { id: FighterId }) {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const world = session.world.value;
  const rows = armsOf(world.fighter[fighter]).flatMap(({ name, kind, host, supply }, slot) => {
    const fault = weaponFault(world, fighter, host) ?? (world.arms[fighter].jammed.includes(slot) ? 'Out of ammo' : '');
    if (supply !== slot || (kind === 'melee' && !fault)) return [];
    const left = usesLeft(world, fighter, slot) ?? roundsLeft(world, fighter, slot);
    const set = (loaded: boolean) => () => desk.rule({ type: 'setAmmo', fighter, slot, loaded });
    return (
      <div key={slot} class="row supply">
        <span class="clipped">{name}</span>
        <small class={fault ? 'bad' : ''}>{fault || (left === undefined ? 'Loaded' : `${left} left`)}</small>
        {(fault || world.arms[fighter].used.includes(slot)) && (
          <button type="button" class="button" aria-label={`Restore the ${name}`} onClick={set(true)}>
            Restore
          </button>
        )}
        {!fault && (
          <button type="button" class="button" aria-label={`Empty the ${name}`} onClick={set(false)}>
            Empty
          </button>
        )}
      </div>
    );
  });
  return rows.length ? <Part title="Ammunition">{rows}</Part> : null;
}
