import { useState } from 'preact/hooks';

interface TextFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  class?: string;
  placeholder?: string;
  maxLength?: number;
  inputMode?: 'numeric';
  /** Makes it a text area. */
  rows?: number;
  /** While it is blank, the last value stands. */
  required?: boolean;
}

/** Reports every keystroke, but shows what was typed until focus leaves, whatever is made of it. */
export function TextField({ label, value, onChange, required, rows, ...rest }: TextFieldProps) {
  const [typed, setTyped] = useState<string>();
  const props = {
    ...rest,
    'aria-label': label,
    value: typed ?? value,
    onBlur: () => setTyped(undefined),
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      setTyped(text);
      if (!required || /[^\s\p{Cc}]/u.test(text)) onChange(text);
    },
  };
  return rows ? (
    <textarea rows={rows} {...props} />
  ) : (
    <input type="text" spellcheck={false} autocomplete="off" {...props} />
  );
}

interface NumberFieldProps {
  label: string;
  value: number | undefined;
  placeholder: string;
  onChange(value: number | undefined): void;
}

/** Blank means none. Anything but digits and their separators is passed on as no number, to be refused. */
export const NumberField = ({ value, onChange, ...rest }: NumberFieldProps) => (
  <TextField
    {...rest}
    class="number"
    inputMode="numeric"
    maxLength={7}
    value={String(value ?? '')}
    onChange={(text) => onChange(text.trim() ? Number(text.replace(/[\s,]/g, '')) : undefined)}
  />
);
