import tick from 'icon:check-mark';
import gavel from 'icon:gavel';
import type { GangFile } from '../../../content/gang';
import { counted } from '../../../content/words';
import { Glyph, Icon } from '../../common/Icon';
import { verdictOf } from '../model/appraisal';

/** Whether a gang keeps to the rules, in a word or two. */
export function Standing({ gang }: { gang: GangFile }) {
  const { faults } = verdictOf(gang);
  if (!faults.length)
    return (
      <span class="standing display good">
        <Glyph body={tick} /> Legal
      </span>
    );
  return (
    <span class={`standing display ${gang.allowAnyway ? 'allowed' : 'bad'}`}>
      {gang.allowAnyway ? <Glyph body={gavel} /> : <Icon name="warning" />}
      {gang.allowAnyway ? 'GM allows' : counted(faults.length, 'fault')}
    </span>
  );
}
