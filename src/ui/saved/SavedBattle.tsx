import bin from 'icon:trash-can';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../present/wording';
import { builtInGangs } from '../../ruleset/catalogue';
import { type BattleSummary, deleteBattle } from '../../storage/battles';
import { battleAddress } from '../address';
import { Glyph, Icon } from '../common/Icon';
import { SideMark, teamStyle } from '../common/SideMark';
import { MapThumbnail } from './MapThumbnail';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A summary holds only names, so only the game's own gangs have their colours. */
function colourOf(side: string) {
  const livery = builtInGangs().find(({ name }) => name === side)?.value.livery;
  return livery ? teamStyle(livery) : { '--team': 'var(--soft)' };
}

export function SavedBattle({ id, sides, level, round, over, savedAt }: BattleSummary) {
  const [deleted, setDeleted] = useState<{ restore(): Promise<void> }>();
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState('');

  async function toggle() {
    // A second deletion would find nothing, and lose the way back.
    if (busy) return;
    setBusy(true);
    try {
      await deleted?.restore();
      setDeleted(deleted ? undefined : { restore: await deleteBattle(id) });
      setFault('');
    } catch {
      setFault(`The browser refused to ${deleted ? 'restore' : 'delete'} this battle.`);
    }
    setBusy(false);
  }

  const progress = round ? `Resume round ${round}` : 'Resume deploying';
  return (
    <li class={`panel saved-battle ${deleted ? 'deleted' : ''}`}>
      <a href={deleted ? undefined : battleAddress(id)}>
        <MapThumbnail name={level} />
        <h3>
          {sides.map((name, seat) => (
            <Fragment key={seat}>
              {seat > 0 && <small> v </small>}
              <span style={colourOf(name)}>
                <SideMark seat={seat} /> {name}
              </span>
            </Fragment>
          ))}
        </h3>
        <p>
          {level} · {WHEN.format(savedAt)}
        </p>
        <b class="display" aria-live="polite">
          {deleted ? 'Deleted' : `${over ? 'See the result' : progress} ›`}
        </b>
      </a>
      {/* One button does both, so that focus stays where it is. */}
      <button
        type="button"
        class={`button ${deleted ? 'primary' : ''}`}
        aria-label={`${deleted ? 'Undo deleting' : 'Delete'} ${listed(sides)} at ${level}`}
        onClick={toggle}
      >
        {deleted ? <Icon name="undo" /> : <Glyph body={bin} />}
        {deleted ? 'Undo' : 'Delete'}
      </button>
      {fault && (
        <p class="bad" role="alert">
          {fault}
        </p>
      )}
    </li>
  );
}
