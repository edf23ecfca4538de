import type { Review } from '../../coach/review';
import { percent } from '../../present/wording';
import { RoundBands } from './RoundBands';

/** It is drawn as the luck chart is, in hundredths of the plot, with a number at each lesson. */
export function ChanceChart({ review: { course, lessons }, name }: { review: Review; name: string }) {
  const across = (place: number) => (100 * place) / Math.max(1, course.length - 1);
  const down = (place: number) => 100 * (1 - course[place].chance);
  const line = course.map((_, place) => `${place ? 'L' : 'M'}${across(place)},${down(place)}`).join('');
  return (
    <figure class="luck-chart">
      <figcaption>
        <small>{name}: estimated chance of winning</small>
        <b>{percent(course[0].chance)} at the start</b>
      </figcaption>
      <div class="scale display" aria-hidden="true">
        <span>100%</span>
        <span>0%</span>
      </div>
      <div class="plot" aria-hidden="true">
        <RoundBands rounds={course.slice(0, -1).map(({ round }) => round)} />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="par" d="M0,50H100" />
          <path class="area" d={`${line}V100H0Z`} />
          <path d={line} />
        </svg>
        {lessons.map(({ moment }, rank) => {
          const place = course.findLastIndex((point) => point.moment <= moment);
          return (
            <b key={moment} class="rank display" style={{ left: `${across(place)}%`, top: `${down(place)}%` }}>
              {rank + 1}
            </b>
          );
        })}
      </div>
    </figure>
  );
}
