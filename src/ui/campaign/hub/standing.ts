import { HEAT, PARDON } from '../../../campaign/gangs/standing';
import type { Gang } from '../../../campaign/state/gang';
import { percent } from '../../../present/wording';
import { chanceAtMost } from '../parts/tableOdds';

export function standingOf({ outlaw, noticed, heat }: Gang) {
  if (outlaw) {
    const text = `Gelttown is closed to the gang, and there is a price on every head. A pardon costs ${PARDON}.`;
    return { name: 'Outlawed', note: 'Wanted by the Guild', text };
  }
  if (noticed)
    return { name: 'Noticed', note: 'Open to attack', text: 'The sector knows of the gang, and where its base is.' };
  const text = `Nobody attacks a gang that is thought dead. It is noticed as a week ends if 2D6 is no more than the talk about it, now ${heat}. Talk rises by 1 a week, ${HEAT.territory} a territory and ${HEAT.fight} a fight with a gang. Fighting Stavos Grimm’s gang gives it away at once.`;
  return { name: 'Unknown', note: `${percent(chanceAtMost('2D6', heat))} to be noticed`, text };
}
