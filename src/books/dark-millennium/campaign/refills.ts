// Blade venom and exterminators, which run out.
import type { Showing } from '../../../campaign/fights/report';
import { useUp } from '../../../campaign/fights/supplies';
import type { Scope } from '../../../campaign/state/effect';
import type { Member } from '../../../campaign/state/member';
import { type Step, setTally } from '../../../campaign/step';
import { DOSE, DOSES, VENOM } from '../equipment/fittings';

/** A vial is gone after the battle in which its last dose was used. */
export function useUpFittings(step: Step, scope: Scope, member: Member, { spent = [], emptied = [] }: Showing) {
  const doses = (member.tallies[DOSE] ?? 0) + spent.filter((key) => key === DOSE).length;
  setTally(member, DOSE, doses < DOSES ? doses : 0);
  useUp(step, scope, member, [...(doses < DOSES ? [] : [VENOM]), ...emptied.filter((id) => id === 'exterminator')]);
}
