import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../Icon';

interface FileButtonProps {
  accept: string;
  primary?: boolean;
  onPick(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ accept, primary, onPick, children }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={`button ${primary ? 'primary' : ''}`} onClick={() => picker.current?.click()}>
        <Icon name="folder" /> {children}
      </button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          onPick([...(input.files ?? [])]);
          // So that picking the same file again, once it is mended, counts as a change.
          input.value = '';
        }}
      />
    </>
  );
}
