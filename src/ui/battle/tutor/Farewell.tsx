import { useEffect, useState } from 'preact/hooks';
import type { World } from '../../../battle/world';
import { reasonOf, verdictOf } from '../../../present/result';
import { REMINDERS } from '../../../tutorial/ending';
import { Dialog } from '../../common/Dialog';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';
import { Stressed } from './Stressed';

/** Why the battle ended as it did, and what to take into the next. It stands in front of the usual result. */
export function Farewell({ result }: { result: NonNullable<World['result']> }) {
  const { session } = useBridge();
  const [open, setOpen] = useState(false);
  // The dialog that opens last is on top.
  useEffect(() => setOpen(true), []);
  if (!open) return null;
  const world = session.world.value;
  const won = verdictOf(world, result).mood === 'victory';
  return (
    <Dialog class="farewell" label="Lessons complete" onClose={() => setOpen(false)}>
      <header>
        <h2>
          <Icon name={won ? 'victory' : 'retreat'} /> Lessons complete
        </h2>
        <h1>{won ? 'Your first victory' : 'The dice had their say'}</h1>
        <p>{reasonOf(world, result, session.events)}</p>
      </header>
      <ul>
        {REMINDERS.map(({ icon, text }) => (
          <li key={icon}>
            <Icon name={icon} />
            <p>
              <Stressed text={text} />
            </p>
          </li>
        ))}
      </ul>
      <footer class="button-row">
        <a class="button primary" href="#/quick">
          <Icon name="melee" /> Play a full battle
        </a>
        <button type="button" class="button" onClick={() => setOpen(false)}>
          See the result
        </button>
      </footer>
    </Dialog>
  );
}
