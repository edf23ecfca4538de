import { useId, useRef, useState } from 'preact/hooks';
import { TextField } from './TextField';

interface NumberFieldProps {
  label: string;
  value: number | undefined;
  least: number;
  most: number;
  onChange(value: number | undefined): void;
}

/** Blank means none. A slip brings back the value from before the typing began, since "3oo" passes through "3". */
export function NumberField({ label, value, least, most, onChange }: NumberFieldProps) {
  const id = useId();
  const before = useRef(value);
  const [slip, setSlip] = useState<{ text: string; kept: number | undefined }>();
  function type(text: string) {
    const digits = text.replace(/[\s,]/g, '');
    const number = text.trim() ? Number(digits) : undefined;
    const isSound = number === undefined || (/^\d+$/.test(digits) && number >= least && number <= most);
    const next = isSound ? number : before.current;
    setSlip(isSound ? undefined : { text, kept: next });
    if (next !== value) onChange(next);
  }
  return (
    <>
      <TextField
        label={label}
        class="number"
        inputMode="numeric"
        placeholder="None"
        maxLength={12}
        aria-describedby={id}
        value={String(value ?? '')}
        onFocus={() => {
          before.current = value;
        }}
        onChange={type}
      />
      <p id={id} class="slip" aria-live="polite">
        {slip &&
          slip.kept === value &&
          `“${slip.text}” is not a whole number from ${least} to ${most}. ${label} stays ${value ?? 'blank'}.`}
      </p>
    </>
  );
}
