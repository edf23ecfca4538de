// What the simulator's charts share.
import type { ComponentChildren } from 'preact';
import type { Bout } from '../../match/fairness/bout';
import type { Summary } from '../../match/fairness/tally';
import { teamStyle } from '../common/SideMark';
import type { Simulation } from './Simulation';

export interface ChartProps {
  simulation: Simulation;
  /** Undefined until a battle has ended. */
  summary: Summary | undefined;
}

/** Stands in for a figure until there is one. */
export const UNKNOWN = '–';

export const Chart = (props: { name: string; title: string; note?: string; children: ComponentChildren }) => (
  <section class={`panel chart ${props.name}`} aria-label={props.title}>
    <header>
      <h2>{props.title}</h2>
      <small>{props.note}</small>
    </header>
    {props.children}
  </section>
);

/** Each team, and then a draw. */
export const resultsOf = ({ teams }: Simulation): Bout['winner'][] => [...teams.keys(), null];

/** A team wears the colour of its first side. */
export const styleOf = ({ teams, position }: Simulation, winner: Bout['winner']) =>
  winner === null ? { '--team': 'var(--dim)' } : teamStyle(position.setup.sides[teams[winner].seats[0]].livery);
