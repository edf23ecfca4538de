import './page.css';
import '../mishaps/mishaps.css';
import type { ComponentChildren } from 'preact';
import emblem from '../../../assets/icon.svg';
import { accountOf } from '../mishaps/accountOf';
import { calm } from '../settings';
import { useArrival } from './hooks/useArrival';
import { Icon } from './Icon';

export const Loading = () => (
  <section class={`notice loading ${calm.value ? '' : 'moving'}`} aria-label="Loading">
    <img src={emblem} alt="" />
    <div role="status">
      <h1>Going down-hive</h1>
    </div>
  </section>
);

interface TroubleProps {
  error: Error;
  /** It was not expected, and may not happen twice. */
  canRetry?: boolean;
  /** Starts the screen again without a reload. */
  onRetry?(): void;
  /** The error's own words might give away what is hidden. */
  discreet?: boolean;
  /** Other ways forward. */
  children?: ComponentChildren;
}

export function Trouble({ error, canRetry, onRetry, discreet, children }: TroubleProps) {
  const { title, text, way, needsReload, detail } = accountOf(error, Boolean(canRetry));
  const mayPass = Boolean(way || needsReload);
  const retry = way && onRetry;
  return (
    <section class="notice" aria-label="Trouble">
      <div class="panel" role="alert">
        <Icon name="warning" />
        <h1 ref={useArrival(title)} tabIndex={-1}>
          {title}
        </h1>
        <p>{text}</p>
        <div class="button-row">
          {retry && (
            <button type="button" class="button primary" onClick={() => retry()}>
              {way}
            </button>
          )}
          {mayPass && (
            <button type="button" class={`button ${retry ? '' : 'primary'}`} onClick={() => location.reload()}>
              Reload
            </button>
          )}
          <a class={`button ${mayPass ? '' : 'primary'}`} href="#/">
            Title screen
          </a>
        </div>
        {children}
        {detail && !discreet && <p class="fault-detail">{detail}</p>}
      </div>
    </section>
  );
}
