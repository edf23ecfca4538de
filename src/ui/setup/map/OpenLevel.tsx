import { type ComponentChild, createPortal } from 'preact';
import { useState } from 'preact/hooks';
import { type Level, readLevel } from '../../../board/level';
import { canonical } from '../../../replay/canonical';
import { MAP_FILE_TYPES, readMapFiles } from '../../../storage/mapFiles';
import { currentDraft, revise } from '../draft';
import { OpenFile } from '../OpenFile';

/** A level that is listed already is chosen, and not listed again. */
function offer(opened: Level) {
  const { levels } = currentDraft();
  const known = levels.find(({ file }) => canonical(file) === canonical(opened.file));
  revise(known ? { level: known } : { level: opened, levels: [...levels, opened] });
}

export function OpenLevel() {
  const [dialog, setDialog] = useState<ComponentChild>(null);
  async function read(...files: File[]) {
    const outcome = await readMapFiles(files, readLevel);
    if (outcome.value || !outcome.tiled) return outcome.value;
    const { TiledDialog } = await import('../../editor/tiled/TiledDialog');
    setDialog(<TiledDialog foreign={outcome.tiled} onClose={() => setDialog(null)} />);
  }
  return (
    <>
      <OpenFile
        label="Open a level file"
        accept={MAP_FILE_TYPES}
        multiple
        read={read}
        onOpen={(level) => level && offer(level)}
      />
      {/* Out of reach of the step's styles. */}
      {dialog && createPortal(dialog, document.body)}
    </>
  );
}
