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
  onFocus?(): void;
  'aria-describedby'?: string;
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
