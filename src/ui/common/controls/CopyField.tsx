import { useRef, useState } from 'preact/hooks';
import { CopyIcon } from './CopyIcon';

interface CopyFieldProps {
  label: string;
  text: string;
  verb: string;
  rows: number;
}

/** The text stays in view, so it can be copied by hand where the clipboard is refused. */
export function CopyField({ label, text, verb, rows }: CopyFieldProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; news: string }>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, news: 'Copied.' });
    } catch {
      field.current?.select();
      setOutcome({ text, news: 'The browser would not copy it. It is selected, to copy by hand.' });
    }
  }
  return (
    <div class="copy-field">
      <textarea ref={field} aria-label={label} rows={rows} readOnly value={text} />
      <button type="button" class="button" onClick={copy}>
        <CopyIcon /> {verb}
      </button>
      <p role="status">{outcome?.text === text && outcome.news}</p>
    </div>
  );
}
