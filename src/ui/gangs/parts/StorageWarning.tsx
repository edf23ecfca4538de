import { Icon } from '../../common/Icon';

export const StorageWarning = () => (
  <p class="mishap" role="alert">
    <Icon name="warning" />
    <span>
      <b>This browser is not letting the game keep gangs.</b> Any that you saved before are out of reach for now. You
      can still build one, fight with it and download it.
    </span>
  </p>
);
