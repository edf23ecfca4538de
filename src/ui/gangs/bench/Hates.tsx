import { useId } from 'preact/hooks';
import { namesAlike } from '../../../content/names';
import { listed } from '../../../content/words';
import { builtInGangFiles } from '../../../ruleset/catalogue';
import { useFighter } from '../builder/context';
import { TextField } from '../parts/TextField';

const namesIn = (text: string) => text.split(',').flatMap((name) => name.trim() || []);

export function Hates() {
  const { editor, fighter } = useFighter();
  const id = useId();
  const { hates } = fighter;
  const gangs = builtInGangFiles().map(({ value }) => value.name);
  const isHated = (gang: string) => hates.some((hated) => namesAlike(gang, hated));
  const strangers = hates.filter((hated) => !gangs.some((gang) => namesAlike(gang, hated)));
  const toggle = (gang: string) =>
    editor.changeFighter({
      hates: isHated(gang) ? hates.filter((hated) => !namesAlike(gang, hated)) : [...hates, gang],
    });
  return (
    <div class="field hates chips">
      <small>Hates</small>
      <TextField
        label="Hates"
        placeholder="Gangs or fighters, with commas between. Blank means every enemy."
        aria-describedby={id}
        value={hates.join(', ')}
        onChange={(text) => editor.changeFighter({ hates: namesIn(text) }, { run: 'hates' })}
      />
      <fieldset class="choices" aria-label="Gangs to hate">
        {gangs.map((gang) => (
          <button type="button" key={gang} aria-pressed={isHated(gang)} onClick={() => toggle(gang)}>
            {gang}
          </button>
        ))}
      </fieldset>
      <p id={id} class="slip">
        {strangers.length > 0 &&
          `No built-in gang matches ${listed(strangers.map((name) => `“${name}”`))}. Hatred still counts against a fighter or a player’s gang so named.`}
      </p>
    </div>
  );
}
