import './campaign.css';
import type { ComponentChildren } from 'preact';
import type { Entry } from '../../../campaign/state/history';
import { Icon } from '../../common/Icon';

const RollMark = ({ die, total }: { die: string; total: number }) => (
  <span class="roll-mark">
    <span class="unseen">Rolled</span> <b>{total}</b> <span class="unseen">on</span> <small>{die}</small>
  </span>
);

/** An item of a list with the class `entry-lines`. Its children follow the text. */
export function EntryLine({ entry, children }: { entry: Entry; children?: ComponentChildren }) {
  const { text, tone, roll, ruling, notable } = entry;
  return (
    <li class="entry-line" data-tone={tone} data-notable={notable}>
      <div>
        {roll && <small>{roll.row ? `${roll.label}: ${roll.row}` : roll.label}</small>}
        <p>
          {ruling && (
            <small class="by-gm">
              <Icon name="gavel" /> GM{' '}
            </small>
          )}
          {text} {children}
        </p>
      </div>
      {roll && <RollMark {...roll} />}
    </li>
  );
}
