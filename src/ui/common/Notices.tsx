import { Icon } from './Icon';

export const Loading = () => (
  <div class="notice loading" role="status">
    <Icon name="dice" />
    <h2>Going down-hive</h2>
  </div>
);

export const Trouble = ({ error, canRetry }: { error: Error; canRetry?: boolean }) => (
  <div class="notice">
    <section class="panel" role="alert">
      <h1>
        <Icon name="warning" /> Trouble
      </h1>
      <p>{error.message}</p>
      <div class="button-row">
        {canRetry && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        )}
        <a class="button" href="#/">
          Title screen
        </a>
      </div>
    </section>
  </div>
);
