import type { GangFile } from '../../../content/gang';
import { liveryOf } from '../model/recruits';
import { Likeness } from '../parts/Likeness';

/** A gang's leader, with followers to either side. */
export const LineUp = ({ gang, most }: { gang: GangFile; most: number }) => (
  <div class="line-up">
    {gang.fighters
      .toSorted((a, b) => Number(b.leader) - Number(a.leader))
      .slice(0, most)
      .map((file, place) => (
        <Likeness key={place} of={file} livery={liveryOf(gang)} height={place ? 220 : 280} />
      ))}
  </div>
);
