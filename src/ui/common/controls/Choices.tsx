import { playSound } from '../../../audio/sounds';
import { hint } from '../hint';

interface ChoicesProps<Value> {
  label: string;
  /** A `hint` is shown on pointing, and a `note` always. */
  options: readonly { value: Value; name: string; hint?: string; note?: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** A row of buttons, one of which is on. */
export function Choices<Value>({ label, options, value, onChange }: ChoicesProps<Value>) {
  return (
    <fieldset class="choices" aria-label={label}>
      {options.map((option) => (
        <button
          type="button"
          key={option.name}
          {...hint(option.hint)}
          aria-pressed={option.value === value}
          onClick={() => {
            playSound('click');
            onChange(option.value);
          }}
        >
          {option.name}
          {option.note && <span>{option.note}</span>}
        </button>
      ))}
    </fieldset>
  );
}
