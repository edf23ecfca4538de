import { useMemo, useState } from 'preact/hooks';
import { weekdayOf, weekOf } from '../../../campaign/state/campaign';
import { signed } from '../../../content/words';
import { SearchBox } from '../../common/controls/SearchBox';
import { Bare } from '../gang/Outfitting';
import type { Line } from './statement';

const PAGE = 50;

export function Payments({ lines, week, onAll }: { lines: Line[]; week: number | undefined; onAll(): void }) {
  const [typed, setTyped] = useState('');
  const [wanted, setPage] = useState(0);
  const found = useMemo(() => {
    const words = typed.trim().toLowerCase();
    return lines.filter((line) => (!week || weekOf(line) === week) && line.why.toLowerCase().includes(words)).reverse();
  }, [lines, week, typed]);
  const page = Math.min(wanted, Math.max(0, Math.ceil(found.length / PAGE) - 1));
  const shown = found.slice(page * PAGE, (page + 1) * PAGE);
  const last = page * PAGE + shown.length;
  return (
    <section class="panel payments" aria-label="Payments">
      <header class="pane-head">
        <h2>Payments</h2>
        {week && (
          <button type="button" class="button small" aria-label={`Week ${week}: show every week`} onClick={onAll}>
            Week {week} ✕
          </button>
        )}
        <SearchBox
          label="Search payments"
          value={typed}
          onChange={(text) => {
            setTyped(text);
            setPage(0);
          }}
        />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="pane" key={page} tabIndex={0}>
        {shown.length ? (
          <table class="sums">
            <thead>
              <tr>
                <th>When</th>
                <th class="why">For</th>
                <th>Thrones</th>
                <th>Balance</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((line, place) => (
                <tr key={place}>
                  <td class="when">
                    Wk {weekOf(line)}, day {weekdayOf(line) + 1}
                  </td>
                  <td class="why">{line.why}</td>
                  <td class={line.change < 0 ? 'bad' : 'good'}>{signed(line.change)}</td>
                  <td>{String(line.balance).replace('-', '−')}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ) : (
          <Bare icon="ledger">
            <p>{lines.length ? 'No payment matches that.' : 'Not a throne has moved yet.'}</p>
          </Bare>
        )}
      </div>
      {found.length > PAGE && (
        <footer class="pane-head">
          <button
            type="button"
            class="button small"
            aria-disabled={!page}
            onClick={() => setPage(Math.max(0, page - 1))}
          >
            Newer
          </button>
          <small>
            {page * PAGE + 1} to {last} of {found.length}
          </small>
          <button
            type="button"
            class="button small"
            aria-disabled={last === found.length}
            onClick={() => setPage(page + 1)}
          >
            Older
          </button>
        </footer>
      )}
    </section>
  );
}
