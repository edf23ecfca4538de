// What a saved battle and a saved campaign share in their libraries.
import bin from 'icon:trash-can';
import { useRef, useState } from 'preact/hooks';
import { Tool } from '../common/controls/Tool';
import { useOnce } from '../common/hooks/useOnce';
import { Glyph, Icon } from '../common/Icon';
import { tell } from '../common/Toast';

export function useEntry(name: string, onDone?: () => Promise<void>) {
  const item = useRef<HTMLLIElement>(null);
  const [renaming, setRenaming] = useState(false);
  // A second deletion would find nothing, and lose the way back.
  const once = useOnce();
  return {
    item,
    renaming,
    startRenaming: () => setRenaming(true),
    stopRenaming() {
      setRenaming(false);
      item.current?.querySelector<HTMLElement>('.tool')?.focus();
    },
    /** `outcome` is what did not happen to it if the work fails, such as "renamed". */
    attempt: (outcome: string, work: () => Promise<unknown>) =>
      once(() => work().then(onDone, (error) => tell(`${name} was not ${outcome}. ${error.message}`, { bad: true }))),
  };
}

/** One button deletes and restores, so that focus stays where it is. */
export const DeleteTool = ({ name, deleted, onClick }: { name: string; deleted: boolean; onClick(): void }) => (
  <Tool label={`${deleted ? 'Undo deleting' : 'Delete'} ${name}`} onClick={onClick}>
    {deleted ? <Icon name="undo" /> : <Glyph body={bin} />}
    {deleted && 'Undo'}
  </Tool>
);
