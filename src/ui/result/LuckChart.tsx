import type { SideSetup } from '../../battle/setup';
import { signed } from '../../content/words';
import type { Luck } from '../../present/debrief/luck';
import { SideMark, teamStyle } from '../common/SideMark';
import { RoundBands } from './RoundBands';

/** Room above and below the lines, in passes. */
const MARGIN = 1;

interface LuckChartProps {
  luck: Luck;
  sides: readonly SideSetup[];
}

/** Each side's running total of rolled less expected. Everything is placed in hundredths of the plot. */
export function LuckChart({ luck, sides }: LuckChartProps) {
  const { casts } = luck;
  const across = new Map(casts.map(({ moment }, place) => [moment, (100 * (place + 1)) / casts.length]));
  const gains = luck.sides.flatMap(({ course }) => course.map(({ gain }) => gain));
  const top = Math.ceil(gains.reduce((a, b) => Math.max(a, b), 0) + MARGIN);
  const bottom = Math.floor(gains.reduce((a, b) => Math.min(a, b), 0) - MARGIN);
  const down = (gain: number) => (100 * (top - gain)) / (top - bottom);
  const par = down(0);
  const ends = luck.sides.map(({ course }) => Math.round((course.at(-1)?.gain ?? 0) * 10) / 10 + 0);
  return (
    <figure class="luck-chart">
      <figcaption>
        <small>Passes ahead of the odds, roll by roll</small>
        {sides.map(({ name, livery }, seat) => (
          <span key={seat} style={teamStyle(livery)}>
            <SideMark seat={seat} /> {name} <b>{signed(ends[seat])}</b>
          </span>
        ))}
      </figcaption>
      <div class="scale display" aria-hidden="true">
        <span>{signed(top)}</span>
        <span>{signed(bottom)}</span>
      </div>
      <div class="plot" aria-hidden="true">
        <RoundBands rounds={casts.map(({ round }) => Math.max(1, round))} />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="par" d={`M0,${par}H100`} />
          {luck.sides.map(({ course }, seat) => {
            const line = `M0,${par}${course.map(({ moment, gain }) => `H${across.get(moment)}V${down(gain)}`).join('')}H100`;
            return (
              <g key={seat} style={teamStyle(sides[seat].livery)}>
                <path class="area" d={`${line}V${par}Z`} />
                <path d={line} />
              </g>
            );
          })}
        </svg>
        {luck.sides.flatMap(({ course, luckiest, unluckiest }, seat) =>
          course
            .filter(({ moment }) => moment === luckiest?.moment || moment === unluckiest?.moment)
            .map(({ moment, gain }) => (
              <i
                key={moment}
                class={moment === luckiest?.moment ? 'peak' : 'peak low'}
                style={{ ...teamStyle(sides[seat].livery), left: `${across.get(moment)}%`, top: `${down(gain)}%` }}
              />
            )),
        )}
      </div>
    </figure>
  );
}
