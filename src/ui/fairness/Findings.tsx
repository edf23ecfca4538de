import './fairness.css';
import './charts.css';
import { summariseBouts } from '../../match/fairness/tally';
import { verdictOn } from '../../match/fairness/verdict';
import { Icon } from '../common/Icon';
import { LengthChart } from './LengthChart';
import { OutChart } from './OutChart';
import { Samples } from './Samples';
import type { Simulation } from './Simulation';
import { WinChart } from './WinChart';

const WAITING = { kind: 'open', headline: 'Too soon to say', sentence: 'No battle has ended yet.' };

export function Findings({ simulation, onWatch }: { simulation: Simulation; onWatch(place: number): void }) {
  const [{ teams, running }, bouts] = [simulation, simulation.bouts.value];
  const summary = bouts.length ? summariseBouts(bouts, teams.length) : undefined;
  const names = teams.map(({ name }) => name);
  const { kind, headline, sentence } = summary ? verdictOn(summary, names) : WAITING;
  return (
    <>
      <section class={`ruling ${kind}`} role="status" aria-busy={running.value}>
        <Icon name="scales" />
        <h2>{headline}</h2>
        <p>{sentence}</p>
      </section>
      <div class="findings">
        <div>
          <WinChart simulation={simulation} summary={summary} />
          <LengthChart simulation={simulation} summary={summary} />
          <Samples simulation={simulation} onWatch={onWatch} />
        </div>
        <OutChart simulation={simulation} />
      </div>
    </>
  );
}
