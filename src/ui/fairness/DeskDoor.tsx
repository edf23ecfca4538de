// The way from the GM's desk to the simulator, and back to the desk as it was left.
import { address, fairnessAddress } from '../address';
import { useBridge, useDesk } from '../battle/context';
import type { Desk } from '../battle/desk/Desk';
import { Part } from '../battle/desk/parts';
import { Icon } from '../common/Icon';

/** The battle whose desk was left. */
let left: string | undefined;

export const cameFromDesk = (id: string) => left === id;

/** An open desk also keeps the computer waiting, so the position is still the one that was simulated. */
export function returnToDesk(id: string, desk: Desk | undefined) {
  if (!desk || left !== id) return;
  desk.show('Board');
  left = undefined;
}

export function DeskDoor() {
  const [{ session }, desk] = [useBridge(), useDesk()];
  async function go() {
    await desk.clerk.halt();
    const { id } = address.value;
    left = id;
    location.assign(fairnessAddress(id));
  }
  return (
    <Part title="Simulator">
      <div class="row">
        <button type="button" class="button" disabled={Boolean(session.world.value.result)} onClick={go}>
          <Icon name="scales" /> Is this fight fair?
        </button>
        <p class="note">Plays on from here hundreds of times, with other dice.</p>
      </div>
    </Part>
  );
}
