import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { goalText, type Verdict } from '../../../drills/goals';
import { DRILLS, drillAddress } from '../../address';
import { Dialog } from '../../common/Dialog';
import { Icon } from '../../common/Icon';
import { changeSettings, settings } from '../../settings';
import { useBridge } from '../context';
import { Stressed } from '../tutor/Stressed';
import type { Trainer } from './Trainer';

function remember(id: string) {
  changeSettings({ drillsPassed: [...new Set([...settings.value.drillsPassed, id])] });
}

export function DrillResult({ trainer, verdict }: { trainer: Trainer; verdict: Verdict }) {
  const { session } = useBridge();
  const { entry, course, showing } = trainer;
  const { id, value: drill } = entry;
  const [open, setOpen] = useState(true);
  const earned = verdict.passed && !showing;
  useEffect(() => {
    if (!earned) return;
    remember(id);
    // A battle that has ended has had its fanfare.
    if (!session.world.value.result) playSound('victory');
  }, []);
  const next = course.at(course.indexOf(entry) + 1);
  const andPlay = (restart: () => void) => () => {
    restart();
    // The dialog that had the focus is about to go.
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.board')?.focus());
  };
  return (
    <>
      <div class="actions">
        <button type="button" class="button primary" onClick={() => setOpen(true)}>
          Show the result
        </button>
      </div>
      {open && (
        <Dialog class={`drill-result ${verdict.passed ? 'passed' : ''}`} label="Result" onClose={() => setOpen(false)}>
          <header>
            <small>
              Drill {drill.number} · {drill.name}
            </small>
            <h1>
              <Icon name={showing ? 'bulb' : earned ? 'victory' : 'warning'} />{' '}
              {showing ? 'The solution' : earned ? 'Passed' : 'Not yet'}
            </h1>
          </header>
          <ul>
            {verdict.findings.map(({ met, figure, why }, place) => (
              <li key={place} class={met ? 'met' : ''}>
                <span class="figure display">
                  {figure} <small>{met ? 'Met' : 'Missed'}</small>
                </span>
                <p>
                  <Stressed text={goalText(drill.goals[place])} />
                </p>
                <p class="note">{why}</p>
              </li>
            ))}
          </ul>
          <p class="moral">{verdict.passed ? <Stressed text={drill.lesson} /> : drill.hint}</p>
          <p class="note aside">
            {showing ? 'Play it yourself to pass.' : 'A drill judges the odds that you set up, however the dice fell.'}
          </p>
          <footer class="button-row">
            <button type="button" class={`button ${earned ? '' : 'primary'}`} onClick={andPlay(trainer.tryAgain)}>
              <Icon name="undo" /> Try again
            </button>
            <button type="button" class="button" onClick={andPlay(trainer.showSolution)}>
              <Icon name="bulb" /> Show me
            </button>
            {next && (
              <a class={`button ${earned ? 'primary' : ''}`} href={drillAddress(next.id)}>
                <Icon name="play" /> Next drill
              </a>
            )}
            <a class={`button ${earned && !next ? 'primary' : ''}`} href={DRILLS}>
              All drills
            </a>
          </footer>
        </Dialog>
      )}
    </>
  );
}
