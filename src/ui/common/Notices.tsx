import './page.css';
import emblem from '../../../assets/icon.svg';
import { calm } from '../settings';
import { Icon } from './Icon';
import { useArrival } from './useArrival';

export const Loading = () => (
  <section class={`notice loading ${calm.value ? '' : 'moving'}`} aria-label="Loading">
    <img src={emblem} alt="" />
    <div role="status">
      <h1>Going down-hive</h1>
    </div>
  </section>
);

export const Trouble = ({ error, canRetry }: { error: Error; canRetry?: boolean }) => (
  <section class="notice" aria-label="Trouble">
    <div class="panel" role="alert">
      <Icon name="warning" />
      <h1 ref={useArrival('Trouble')} tabIndex={-1}>
        Trouble
      </h1>
      <p>{error.message}</p>
      <div class="button-row">
        {canRetry && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        )}
        <a class={`button ${canRetry ? '' : 'primary'}`} href="#/">
          Title screen
        </a>
      </div>
    </div>
  </section>
);
