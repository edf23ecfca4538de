import './scoreLine.css';
import type { ComponentChildren } from 'preact';
import type { Kit } from '../../../content/gang';
import { scoresOf } from '../../../gang/creation';
import { wholeMarket } from '../../../ruleset/books/market';

/** The further characteristics that a book gives, if it has any. */
function ScoreLine({ kit }: { kit: Kit }) {
  const scores = kit.scores ? scoresOf(wholeMarket(), kit).filter(({ short }) => short) : [];
  if (!scores.length) return null;
  return (
    <dl class="stat-line">
      {scores.map(({ id, short, value }) => (
        <div key={id}>
          <dt>{short}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export const WithScores = ({ kit, children }: { kit: Kit; children: ComponentChildren }) =>
  kit.scores ? (
    <div class="stat-lines">
      {children}
      <ScoreLine kit={kit} />
    </div>
  ) : (
    children
  );
