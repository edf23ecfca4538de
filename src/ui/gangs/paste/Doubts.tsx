import './doubts.css';
import { PLAIN_FIGHTER } from '../../../gang/prices';
import type { Reading } from '../../../gang/sheets/readSheets';
import { statLabel } from '../../../gang/sheets/readStats';
import { Icon } from '../../common/Icon';
import type { Pasting } from './Pasting';

interface RowProps {
  message: string;
  tone?: 'fault' | 'settled';
  remedy?: string;
  onClick?(): void;
}

function Row({ message, tone, remedy, onClick }: RowProps) {
  return (
    <li class={tone}>
      {tone !== 'settled' && <Icon name="warning" />}
      <span>{message}</span>
      {remedy && (
        <button
          type="button"
          class="button"
          onClick={({ currentTarget }) => {
            // The button is about to go, and would take the keyboard's place with it.
            currentTarget.closest('article')?.querySelector('input')?.focus({ preventScroll: true });
            onClick?.();
          }}
        >
          {remedy}
        </button>
      )}
    </li>
  );
}

export function Doubts({ reading, pasting }: { reading: Reading; pasting: Pasting }) {
  const gaps = reading.doubts.filter((doubt) => doubt.kind === 'stat');
  const lacking = gaps.flatMap(({ stats }) => stats);
  const usual = Object.fromEntries(lacking.map((stat) => [stat, PLAIN_FIGHTER.stats[stat]]));
  const carried = (pasting.carried.value.get(reading.key) ?? []).filter((typed) =>
    reading.fighter.notes.includes(typed),
  );
  if (!reading.doubts.length && !reading.faults.length && !carried.length) return null;
  return (
    <ul class="paste-doubts">
      {reading.faults.map((fault) => (
        <Row key={fault} tone="fault" message={fault} />
      ))}
      {gaps.length > 0 && (
        <Row
          message={`${gaps.map(({ message }) => message).join(' ')} Type ${lacking.length > 1 ? 'them' : 'it'} above.`}
          remedy={`Use a ganger’s ${lacking.length > 3 ? 'figures' : lacking.map((stat) => `${statLabel(stat)} ${usual[stat]}`).join(', ')}`}
          onClick={() => pasting.give(reading, usual)}
        />
      )}
      {reading.doubts.map((doubt, place) =>
        doubt.kind === 'unknown' ? (
          <Row
            key={place}
            message={doubt.message}
            remedy={doubt.nearest && `Use ${doubt.nearest}`}
            onClick={() => pasting.mean(doubt.typed, doubt.nearest)}
          />
        ) : doubt.kind === 'absent' ? (
          <Row
            key={place}
            message={doubt.message}
            remedy="Carry it"
            onClick={() => pasting.carry(reading, doubt.typed, true)}
          />
        ) : (
          doubt.kind === 'other' && <Row key={place} message={doubt.message} />
        ),
      )}
      {carried.map((typed) => (
        <Row
          key={typed}
          tone="settled"
          message={`“${typed}” is carried.`}
          remedy="Undo"
          onClick={() => pasting.carry(reading, typed, false)}
        />
      ))}
    </ul>
  );
}
