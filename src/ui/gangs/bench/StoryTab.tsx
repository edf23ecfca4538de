import { MAX_EXPERIENCE } from '../../../content/gang';
import { rankOf } from '../../../gang/ranks';
import { Switch } from '../../common/controls/Switch';
import { hint } from '../../common/hint';
import { useFighter } from '../builder/context';
import { handlessProfileOf } from '../model/stable';
import { NumberField } from '../parts/NumberField';
import { TextField } from '../parts/TextField';

/** The book's character sheet has these, each with the lines that it usually takes. */
const HEADINGS: Record<string, number | undefined> = {
  Age: undefined,
  Gender: undefined,
  Personality: 2,
  Appearance: 2,
  Background: 5,
};

export function StoryTab() {
  const { editor, fighter } = useFighter();
  const { bio, notes, experience, named } = fighter;
  const handless = handlessProfileOf(fighter);
  const headings = new Map(Object.entries(HEADINGS).filter(([, rows]) => rows || !handless));
  for (const heading of Object.keys(bio)) if (!headings.has(heading)) headings.set(heading, 2);

  function write(heading: string, text: string) {
    // A heading of the player's own stays, so that its field does not vanish while it is retyped.
    const lines = Object.entries({ ...bio, [heading]: text }).filter(
      ([name, line]) => line || !Object.hasOwn(HEADINGS, name),
    );
    editor.changeFighter({ bio: Object.fromEntries(lines) }, { run: `bio ${heading}` });
  }

  return (
    <div class="scroller story" key={editor.place.value}>
      {!handless && (
        <div class="field short">
          <small>Experience{experience !== undefined && ` · ${rankOf(experience)}`}</small>
          <NumberField
            label="Experience"
            least={0}
            most={MAX_EXPERIENCE}
            value={experience}
            onChange={(value) => editor.changeFighter({ experience: value }, { run: 'experience' })}
          />
        </div>
      )}
      {Array.from(headings, ([heading, rows]) => (
        <div key={heading} class={`field ${rows ? '' : 'short'}`}>
          <small>{heading}</small>
          <TextField label={heading} rows={rows} value={bio[heading] ?? ''} onChange={(text) => write(heading, text)} />
        </div>
      ))}
      <div class="field">
        <small>Notes</small>
        <TextField
          label="Notes"
          placeholder="One to a line. They are printed on the fighter's card, and have no effect in a battle."
          rows={3}
          value={notes.join('\n')}
          onChange={(text) =>
            editor.changeFighter({ notes: text.split('\n').filter((line) => line.trim()) }, { run: 'notes' })
          }
        />
      </div>
      <div
        class="field"
        {...hint('Under the house rule “Extras die”, it goes out at its last wound with no injury roll.')}
      >
        <Switch on={!named} onChange={(extra) => editor.changeFighter({ named: !extra })}>
          Nameless extra
        </Switch>
      </div>
    </div>
  );
}
