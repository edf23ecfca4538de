import { Icon } from '../common/Icon';

export const UnsavedWarning = () => (
  <p class="unsaved-maps" role="alert">
    <Icon name="warning" />
    <span>
      <b>This browser is not letting the game save maps, or has no room left.</b> Your changes last only until this tab
      is closed or reloaded. Use Export to keep them as a file.
    </span>
  </p>
);
