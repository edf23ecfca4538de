import './install.css';
import { acceptUpdate, declineUpdate, updateOnOffer } from './updates';

export const UpdateOffer = () => (
  <div aria-live="polite">
    {updateOnOffer.value && (
      <aside class="panel update-offer" aria-label="Update">
        <p>
          <b class="display">A new version is ready</b>
          Your saved battles are kept.
        </p>
        <button type="button" class="button primary" onClick={acceptUpdate}>
          Update
        </button>
        <button type="button" class="button" onClick={declineUpdate}>
          Later
        </button>
      </aside>
    )}
  </div>
);
