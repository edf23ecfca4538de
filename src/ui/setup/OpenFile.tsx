import { useState } from 'preact/hooks';
import { Alert } from '../common/Alert';
import { Icon } from '../common/Icon';

interface OpenFileProps<Value> {
  label: string;
  accept?: string;
  /** Several files may be picked at once. */
  multiple?: boolean;
  read(...files: File[]): Promise<Value>;
  onOpen(value: Value): void;
}

export function OpenFile<Value>({
  label,
  accept = '.json,application/json',
  multiple,
  read,
  onOpen,
}: OpenFileProps<Value>) {
  const [fault, setFault] = useState('');
  async function open(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    try {
      if (files.length) onOpen(await read(...files));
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
        <input type="file" accept={accept} multiple={multiple} onChange={(event) => open(event.currentTarget)} />
      </label>
      <Alert text={fault} />
    </>
  );
}
