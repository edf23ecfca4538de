import { counted } from '../../content/words';
import { fairBand, intervalText } from '../../match/fairness/verdict';
import { percent } from '../../present/wording';
import { SideMark, teamStyle } from '../common/SideMark';
import { Chart, type ChartProps, styleOf, UNKNOWN } from './parts';

const TICKS = [0, 0.25, 0.5, 0.75, 1];

const spanning = ({ low, high }: { low: number; high: number }) => ({
  left: `${100 * low}%`,
  width: `${100 * (high - low)}%`,
});

export function WinChart({ simulation, summary }: ChartProps) {
  const { sides } = simulation.position.setup;
  return (
    <Chart name="wins" title="Win rate" note={summary && counted(summary.draws, 'draw')}>
      <ul>
        {simulation.teams.map(({ name, seats }, team) => {
          const rate = summary?.winRates[team];
          return (
            <li key={team} style={styleOf(simulation, team)}>
              <p>
                <b class="display called">
                  {seats.map((seat) => (
                    <span key={seat} style={teamStyle(sides[seat].livery)}>
                      <SideMark seat={seat} />{' '}
                    </span>
                  ))}
                  {name}
                </b>
                <span class="note">{rate && `${counted(summary.wins[team], 'win')} · ${intervalText(rate)}`}</span>
                <b class="display figure">{rate ? percent(rate.rate) : UNKNOWN}</b>
              </p>
              <div class="track" aria-hidden="true">
                {rate && (
                  <>
                    <i class="band" style={spanning(fairBand(summary))} />
                    <i class="fill" style={{ width: `${100 * rate.rate}%` }} />
                    <i class="whisker" style={spanning(rate)} />
                  </>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      <div class="ticks" aria-hidden="true">
        {TICKS.map((tick) => (
          <small key={tick}>{percent(tick)}</small>
        ))}
      </div>
      <p class="legend" aria-hidden="true">
        <small>
          <i class="whisker" /> 95% confidence interval
        </small>
        <small>
          <i class="band" /> Fair
        </small>
      </p>
    </Chart>
  );
}
