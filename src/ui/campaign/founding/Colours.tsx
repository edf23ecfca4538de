import '../../gangs/parts/swatch.css';
import './colours.css';
import type { Livery } from '../../../content/look';
import { capitalised } from '../../../content/words';
import { builtInWardrobes } from '../../../ruleset/wardrobes';
import { hint } from '../../common/hint';
import { GANG_COLOURS } from '../../gangs/model/colours';

const PARTS = Object.entries(GANG_COLOURS) as [keyof typeof GANG_COLOURS, string][];

export const Colours = ({ livery, onChange }: { livery: Livery; onChange(livery: Livery): void }) => (
  <fieldset class="gang-colours" aria-label="Gang colours">
    <div>
      {builtInWardrobes().map(({ name, value: { livery: scheme } }) => (
        <button
          type="button"
          class="swatch"
          key={name}
          aria-label={`${capitalised(name)} colours`}
          aria-pressed={PARTS.every(([part]) => livery[part] === scheme[part])}
          style={{ background: `linear-gradient(135deg, ${scheme.main} 50%, ${scheme.trim} 0 68%, ${scheme.cloth} 0)` }}
          onClick={() => onChange({ ...scheme, style: livery.style })}
        />
      ))}
    </div>
    <div>
      {PARTS.map(([part, label]) => (
        <label key={part} {...hint(part === 'base' ? 'It marks the gang on the board and the map.' : undefined)}>
          <input
            type="color"
            class="swatch"
            value={livery[part]}
            onInput={({ currentTarget }) => onChange({ ...livery, [part]: currentTarget.value })}
          />
          <small>{label}</small>
        </label>
      ))}
    </div>
  </fieldset>
);
