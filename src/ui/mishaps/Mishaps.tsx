import './mishaps.css';
import { useEffect } from 'preact/hooks';
import { type Warning, warnings, withdraw } from '../../mishaps/warnings';
import { Bulletin } from './Bulletin';
import { Unsaved } from './Unsaved';
import './uncaught';

const MENDED_MS = 8000;

function Warned({ title, text, ways = {}, mended }: Warning) {
  useEffect(() => {
    const timer = mended ? setTimeout(withdraw, MENDED_MS, title) : undefined;
    return () => clearTimeout(timer);
  }, [mended]);
  const take = (way: () => unknown) => () => {
    withdraw(title);
    way();
  };
  return (
    <Bulletin title={title} text={text} mended={mended} onClose={() => withdraw(title)}>
      {Object.entries(ways).map(([label, way], place) => (
        <button key={label} type="button" class={`button ${place ? '' : 'primary'}`} onClick={take(way)}>
          {label}
        </button>
      ))}
    </Bulletin>
  );
}

/** What has gone wrong without stopping play, over any screen. */
export const Mishaps = () => (
  <div class="mishaps">
    <Unsaved />
    {warnings.value.map((warning) => (
      <Warned key={warning.title} {...warning} />
    ))}
  </div>
);
