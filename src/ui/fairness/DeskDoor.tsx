// The way from the GM's desk to the simulator, and back to the desk as it was left.
import type { Signal } from '@preact/signals';
import { address, fairnessAddress } from '../address';
import { useBridge, useDesk } from '../battle/context';
import type { Desk } from '../battle/desk/Desk';
import { Part } from '../battle/desk/parts';
import { Icon } from '../common/Icon';

/** What a desk holds that is not saved with its battle. */
const papersOn = (desk: Desk): Signal<unknown>[] => [
  desk.narration,
  desk.narrationFor,
  desk.rollsFor,
  desk.sheet,
  desk.clerk.diceInHand,
];

let left: { id: string | undefined; papers: unknown[] } | undefined;

/** An open desk also keeps the computer waiting, so the position is still the one that was simulated. */
export function returnToDesk(id: string, desk: Desk | undefined) {
  if (!desk || left?.id !== id) return;
  for (const [place, paper] of papersOn(desk).entries()) paper.value = left.papers[place];
  desk.show('Board');
  left = undefined;
}

export function DeskDoor() {
  const [{ session }, desk] = [useBridge(), useDesk()];
  async function go() {
    await desk.clerk.halt();
    const { id } = address.value;
    left = { id, papers: papersOn(desk).map(({ value }) => value) };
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
