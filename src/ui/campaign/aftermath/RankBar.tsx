import { RANKS, rankOf, ranksGained } from '../../../gang/ranks';

/** It runs from the start of the rank that was held to the start of the next still to be won, with a notch for each between. */
export function RankBar({ before, after }: { before: number; after: number }) {
  const least = RANKS.findLast(({ experience }) => experience <= before)?.experience ?? 0;
  const next = RANKS.find(({ experience }) => experience > after)?.experience;
  const share = (experience: number) => `${(100 * (experience - least)) / Math.max(1, (next ?? after) - least)}%`;
  const isRisen = ranksGained(before, after) > 0;
  return (
    <div class="rank-bar" data-risen={isRisen || undefined}>
      <p class="display">
        <span class="clipped">
          {isRisen && (
            <span role="img" aria-label="Risen to">
              ▲{' '}
            </span>
          )}
          {rankOf(after)}
        </span>
        <small>
          {after}
          {next && ` / ${next}`} XP
        </small>
      </p>
      <div style={{ '--before': share(before), '--after': share(after) }}>
        {RANKS.filter(({ experience }) => experience > before && experience <= after).map(({ experience }) => (
          <i key={experience} style={{ left: share(experience) }} />
        ))}
      </div>
    </div>
  );
}
