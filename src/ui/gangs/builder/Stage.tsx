import '../parts/lettering.css';
import './stage.css';

import quill from 'icon:quill-ink';
import bin from 'icon:trash-can';
import { fighterFaults } from '../../../gang/legality';
import { profileOf } from '../../../gang/profiles';
import { isCreature } from '../../../gang/stable/creatures';
import { kitUnder } from '../../../ruleset/books/inForce';
import { CopyIcon } from '../../common/controls/CopyIcon';
import { Tool } from '../../common/controls/Tool';
import { Glyph, Icon } from '../../common/Icon';
import { costOf, fighterOf, verdictOf } from '../model/appraisal';
import { twinOf } from '../model/recruits';
import { handlessProfileOf, placeAfter } from '../model/stable';
import { Handling } from '../parts/Handling';
import { Likeness } from '../parts/Likeness';
import { StatLine } from '../parts/StatLine';
import { TextField } from '../parts/TextField';
import { Thrones } from '../parts/Thrones';
import { setter, useFighter } from './context';
import { GmSwitch } from './GmSwitch';
import { ProfilePicker } from './hiring/ProfilePicker';
import { Advances, Moves, StatDials } from './StatDials';

function FighterTools() {
  const { editor, view, gang, fighter } = useFighter();
  const { fighters } = gang;
  const { name, leader } = fighter;
  const place = editor.place.value;
  const next = placeAfter(fighters, place);
  const crowned = () =>
    fighters.map((other, index) => (index === place || other.leader ? { ...other, leader: !other.leader } : other));
  return (
    <div class="tool-row">
      {(leader || !handlessProfileOf(fighter)) && (
        <Tool label="Leader" pressed={leader} onClick={() => editor.change({ fighters: crowned() })}>
          <Icon name="leader" /> Leader
        </Tool>
      )}
      <Tool
        label={`Duplicate ${name}`}
        onClick={() => editor.change({ fighters: fighters.toSpliced(next, 0, twinOf(gang, fighter)) }, { place: next })}
      >
        <CopyIcon />
      </Tool>
      <Tool label="Copy as forum sheet" onClick={setter(view.dialog, 'sheet')}>
        <Glyph body={quill} />
      </Tool>
      <Tool
        label={`Delete ${name}`}
        onClick={() =>
          editor.change({ fighters: fighters.toSpliced(place, 1) }, { news: `${name} has left the gang.` })
        }
      >
        <Glyph body={bin} />
      </Tool>
    </div>
  );
}

/** The fighter's own faults, and the gang's. */
function Faults() {
  const { editor, view, gang } = useFighter();
  const faults = verdictOf(gang).faults.filter(
    ({ fighter }) => (fighter === null && !view.crew) || fighter === editor.place.value,
  );
  return (
    <div class="fault-box" aria-live="polite">
      {faults.length > 0 && (
        <ul class={`faults ${gang.allowAnyway ? 'allowed' : ''}`} aria-label="Faults">
          {faults.map(({ reason }, place) => (
            <li key={place}>
              <Icon name="warning" /> <span>{reason}</span>
            </li>
          ))}
          {!view.crew && (
            <li>
              <GmSwitch />
            </li>
          )}
        </ul>
      )}
    </div>
  );
}

export function Stage() {
  const { editor, gang, fighter, livery, market } = useFighter();
  const [kit, handless] = [fighterOf(fighter), handlessProfileOf(fighter)];
  // Stats that a file or a GM has changed must be able to be put back.
  const hasOwnStats = gang.allowAnyway || fighterFaults(market, fighter).some(({ rule }) => rule === 'advances');
  return (
    <>
      <div class="stage">
        <div class="plinth">
          <Likeness of={fighter} livery={livery} height={560} />
        </div>
        <div class="papers" key={editor.place.value} style={{ '--letters': fighter.name.length }}>
          <TextField
            class="lettering"
            label="Fighter name"
            required
            maxLength={60}
            value={fighter.name}
            onChange={(name) => editor.changeFighter({ name }, { run: 'name' })}
          />
          <TextField
            class="lettering role"
            label="Role"
            placeholder="Role"
            maxLength={60}
            value={fighter.role}
            onChange={(role) => editor.changeFighter({ role }, { run: 'role' })}
          />
          {isCreature(profileOf(market, fighter)) ? (
            <Handling kit={kit} mounts={handless?.mounts} />
          ) : (
            <ProfilePicker />
          )}
          <p>
            <Thrones amount={costOf(fighter, market).total} />
            {!handless && <Advances />}
          </p>
        </div>
        <FighterTools />
      </div>
      {handless && !hasOwnStats ? <StatLine kit={kitUnder(kit, gang.books)} /> : <StatDials />}
      <Moves />
      <Faults />
    </>
  );
}
