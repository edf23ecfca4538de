import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { fightAddress } from '../addresses';
import { verdictOf } from '../model/appraisal';
import { useGang } from './context';

/** For a gang that may not fight, it opens the ledger, which says why. */
export function FightButton() {
  const { editor, view, gang } = useGang();
  const { barred } = verdictOf(gang);
  async function fight() {
    if (barred) view.dialog.value = 'ledger';
    else {
      await editor.settled();
      location.hash = fightAddress(editor.id);
    }
  }
  return (
    <button
      type="button"
      class={`button fight ${barred ? '' : 'primary'}`}
      disabled={!gang.fighters.length || (barred && view.dialog.value === 'ledger')}
      {...hint(barred ? 'The gang must be legal first, or be allowed by a GM.' : undefined)}
      onClick={fight}
    >
      <Icon name="melee" /> Fight
    </button>
  );
}
