import { useState } from 'preact/hooks';
import type { FighterFile } from '../../../content/gang';
import { InputError } from '../../../content/inputError';
import type { Livery } from '../../../content/look';
import { counted } from '../../../content/words';
import { READY_SHARES, usualCharter } from '../../../ruleset/campaignRules';
import { savedGangs } from '../../../storage/gangs';
import { Select } from '../../common/controls/Select';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Overlay } from '../../common/Overlay';
import { toggled } from '../../common/toggled';
import { costOf } from '../../gangs/model/appraisal';
import { openGangFile } from '../../gangs/model/shelf';
import { Likeness } from '../../gangs/parts/Likeness';
import { Thrones } from '../../gangs/parts/Thrones';

const READY = {
  name: 'Ready-made survivors',
  fighters: usualCharter(READY_SHARES).shares.flatMap(({ fighters }) => fighters.map(({ sheet }) => sheet)),
};

/** The library says what is wrong with any that cannot be read. */
async function readableGangs() {
  const opened = (await savedGangs()).map(({ file }) =>
    openGangFile(file).catch((error) => {
      if (error instanceof InputError) return [];
      throw error;
    }),
  );
  return (await Promise.all(opened)).flat();
}

interface SavedFightersProps {
  livery: Livery;
  room: number;
  onAdd(fighters: FighterFile[]): void;
  onClose(): void;
}

export function SavedFighters({ livery, room, onAdd, onClose }: SavedFightersProps) {
  const { value: saved = [], error } = useLoaded(readableGangs, []);
  const [shown, setShown] = useState(0);
  const [picked, setPicked] = useState<FighterFile[]>([]);
  const gangs = [READY, ...saved];
  const isOver = picked.length > room;
  return (
    <Overlay class="saved-fighters" title="Take fighters from a gang" onClose={onClose}>
      <div class="field-row">
        <Select
          label="Gang"
          options={gangs.map(({ name }, place) => ({ value: place, name }))}
          value={shown}
          onChange={setShown}
        />
        <p class="note">
          {error?.message ??
            (saved.length
              ? 'They are copied, and the gang stays as it is.'
              : 'Gangs that you build are listed here too.')}
        </p>
      </div>
      <ul>
        {gangs[shown].fighters.map((file, place) => (
          <li key={`${shown} ${place}`}>
            <button
              type="button"
              class="survivor-tile"
              aria-pressed={picked.includes(file)}
              onClick={() => setPicked(toggled(picked, file))}
            >
              <Likeness of={file} livery={livery} height={220} />
              <b class="clipped">{file.name}</b>
              <small class="clipped">{file.role}</small>
              <Thrones amount={costOf(file).total} />
            </button>
          </li>
        ))}
      </ul>
      <footer class="field-row">
        <p role="status" class={isOver ? 'bad' : 'note'}>
          There is room for {counted(room, 'more fighter')}.
        </p>
        <button type="button" class="button primary" disabled={!picked.length || isOver} onClick={() => onAdd(picked)}>
          {picked.length ? `Take ${counted(picked.length, 'fighter')}` : 'Take fighters'}
        </button>
      </footer>
    </Overlay>
  );
}
