import { useState } from 'preact/hooks';
import { Icon } from '../common/Icon';

interface OpenFileProps<Value> {
  label: string;
  accept?: string;
  read(file: File): Promise<Value>;
  onOpen(value: Value): void;
}

export function OpenFile<Value>({ label, accept = '.json,application/json', read, onOpen }: OpenFileProps<Value>) {
  const [fault, setFault] = useState('');
  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    try {
      if (file) onOpen(await read(file));
      setFault('');
    } catch (error) {
      setFault((error as Error).message);
    }
    // So that picking the same file again, once it is mended, counts as a change.
    input.value = '';
  }
  return (
    <>
      <label class="button open-file">
        <Icon name="folder" /> {label}
        <input type="file" accept={accept} onChange={(event) => open(event.currentTarget)} />
      </label>
      {fault && (
        <p class="bad" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
