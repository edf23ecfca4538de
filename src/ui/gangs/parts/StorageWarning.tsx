import { Icon } from '../../common/Icon';

export const StorageWarning = () => (
  <p class="mishap" role="alert">
    <Icon name="warning" />
    <span>
      <b>This browser is not letting the game save gangs.</b> You can build and fight, but your changes last only until
      this tab is closed or reloaded. Use Share to keep them as a file.
    </span>
  </p>
);
