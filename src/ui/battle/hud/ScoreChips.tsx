import type { Kit } from '../../../content/gang';
import { traitOf } from '../../../present/qualities';
import { term } from '../../common/hint';

/** A character's further characteristics, where they are out of the ordinary. */
export const ScoreChips = ({ kit: { traits, scores } }: { kit: Kit }) => (
  <>
    {traits
      .flatMap((id) => traitOf(id).creation?.scores ?? [])
      .filter(({ id, short, worth }) => short && worth && (scores?.[id] ?? worth.usual) !== worth.usual)
      .map(({ id, name, short, text = '' }) => (
        <li key={id} {...term({ title: name, text })}>
          {short} {scores?.[id]}
        </li>
      ))}
  </>
);
