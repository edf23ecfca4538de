import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_RECORD_NAME } from '../../replay/record';

interface RenameFormProps {
  name: string;
  /** What it is called when it has no name. */
  otherwise: string;
  longest?: number;
  onSave(name: string): void;
  onCancel(): void;
}

export function RenameForm({ name, otherwise, longest = MAX_RECORD_NAME, onSave, onCancel }: RenameFormProps) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  function submit(event: Event) {
    event.preventDefault();
    onSave(field.current?.value.trim() ?? '');
  }
  return (
    <form onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && onCancel()}>
      <input ref={field} aria-label="Name" defaultValue={name} placeholder={otherwise} maxLength={longest} />
      <button type="submit" class="button primary">
        Save
      </button>
      <button type="button" class="button" onClick={onCancel}>
        Cancel
      </button>
    </form>
  );
}
