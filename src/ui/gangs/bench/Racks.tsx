import '../parts/swatch.css';
import type { ComponentChild } from 'preact';
import { playSound } from '../../../audio/sounds';

interface RackProps {
  label: string;
  options: { name: string; worn: boolean; picture: ComponentChild; wear(): void }[];
}

/** Every option, tried on the fighter. */
export const Rack = ({ label, options }: RackProps) => (
  <fieldset class="rack" aria-label={label}>
    {options.map(({ name, worn, picture, wear }, place) => (
      <button
        type="button"
        key={place}
        aria-pressed={worn}
        onClick={() => {
          playSound('click');
          wear();
        }}
      >
        {picture}
        <span>{name}</span>
      </button>
    ))}
  </fieldset>
);

interface SwatchesProps {
  label: string;
  colours: readonly string[];
  value: string;
  onChange(colour: string): void;
}

export const Swatches = ({ label, colours, value, onChange }: SwatchesProps) => (
  <fieldset class="swatches" aria-label={`${label} colour`}>
    <small>{label}</small>
    {colours.map((colour) => (
      <button
        type="button"
        class="swatch"
        key={colour}
        style={{ background: colour }}
        aria-label={`${label} ${colour}`}
        aria-pressed={colour === value.toLowerCase()}
        onClick={() => onChange(colour)}
      />
    ))}
    <label>
      <input type="color" class="swatch" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
      <small>Any</small>
    </label>
  </fieldset>
);
