import install from 'icon:save-arrow';
import { signal } from '@preact/signals';
import { hint } from '../common/hint';
import { Glyph } from '../common/Icon';

type InstallPrompt = Event & { prompt(): Promise<unknown> };

const offer = signal<InstallPrompt | undefined>(undefined);

function withdraw() {
  offer.value = undefined;
}

addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner could appear in mid-battle.
  event.preventDefault();
  offer.value = event as InstallPrompt;
});
addEventListener('appinstalled', withdraw);

function accept() {
  offer.value?.prompt();
  // Each offer can be used once.
  withdraw();
}

/** Nothing, unless the browser offers to install the game. */
export const InstallOffer = () =>
  offer.value ? (
    <button type="button" class="button" onClick={accept} {...hint('Gives the game its own icon and window.')}>
      <Glyph body={install} /> Install
    </button>
  ) : null;
