import type { Review } from '../../coach/review';
import { percent } from '../../present/wording';
import { plotOf } from './chancePlot';
import { RoundBands } from './RoundBands';

/** It is drawn as the luck chart is, in hundredths of the plot, with a number at each lesson. */
export function ChanceChart({ review, name }: { review: Review; name: string }) {
  const { rounds, points, markers } = plotOf(review);
  const line = points.map(({ x, y }, place) => `${place ? 'L' : 'M'}${x},${y}`).join('');
  return (
    <figure class="luck-chart">
      <figcaption>
        <small>{name}: estimated chance of winning</small>
        <b>{percent(review.course[0].chance)} at the start</b>
      </figcaption>
      <div class="scale display" aria-hidden="true">
        <span>100%</span>
        <span>0%</span>
      </div>
      <div class="plot" aria-hidden="true">
        <RoundBands rounds={rounds} />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="par" d="M0,50H100" />
          <path class="area" d={`${line}V100H0Z`} />
          <path d={line} />
          <path class="stem" d={markers.map(({ x, y, top }) => `M${x},${y}V${top}`).join('')} />
        </svg>
        {markers.map(({ x, top }, rank) => (
          <b key={rank} class="rank display" style={{ left: `${x}%`, top: `${top}%` }}>
            {rank + 1}
          </b>
        ))}
      </div>
    </figure>
  );
}
