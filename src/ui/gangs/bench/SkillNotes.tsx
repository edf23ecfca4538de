import type { Skill } from '../../../content/items';
import type { Fault } from '../../../gang/legality';
import { Icon } from '../../common/Icon';
import { isIdle } from '../model/effects';

/** What to know before taking a skill. The count of advances is shown once, above them all. */
export const SkillNotes = ({ skill, faults }: { skill: Skill; faults: readonly Fault[] }) => (
  <>
    {isIdle(skill) && <em>{skill.levelled ? 'Works in a campaign.' : 'No effect in a battle yet.'}</em>}
    {faults
      .filter(({ rule }) => rule !== 'advances')
      .map(({ reason }) => (
        <span key={reason} class="why-not">
          <Icon name="warning" /> {reason}
        </span>
      ))}
  </>
);
