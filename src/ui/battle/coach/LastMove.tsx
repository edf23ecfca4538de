import type { FighterId } from '../../../battle/world';
import { reasonForLastMove } from '../../../coach/lastMove';
import { RULESET } from '../../../ruleset/ruleset';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';

/** On the card of one of the computer's fighters. */
export function LastMove({ id }: { id: FighterId }) {
  const { chair } = useBridge();
  const { value: reason } = useLoaded(async () => reasonForLastMove(RULESET, await chair.wholeRecord(), id), []);
  return reason ? (
    <p class="condition">
      <Icon name="bulb" /> <b>Last move.</b> {reason}
    </p>
  ) : null;
}
