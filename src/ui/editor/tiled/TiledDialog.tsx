import '../parts.css';
import './tiled.css';
import { useMemo } from 'preact/hooks';
import { MAP_FILE_TYPES, type TiledUpload } from '../../../storage/mapFiles';
import { Alert } from '../../common/Alert';
import { FileButton } from '../../common/controls/FileButton';
import { useFileDrop } from '../../common/hooks/useFileDrop';
import { Overlay } from '../../common/Overlay';
import { editCopyOf } from '../model/shelf';
import { CropView } from './CropView';
import { Importing } from './Importing';
import { TileList } from './TileList';
import { missingFiles } from './tilePictures';

const MOST_NAMED = 3;

/** Asks what a Tiled map's tiles are and which part to keep, and opens the result in the editor. */
export function TiledDialog({ foreign, onClose }: { foreign: TiledUpload; onClose(): void }) {
  const importing = useMemo(() => new Importing(foreign), []);
  useFileDrop((files) => importing.bring(files));
  const tiles = importing.uses.value.map(({ tile }) => tile);
  const missing = missingFiles(importing.foreign.value.map, importing.pictures.value, tiles);
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
  function finish() {
    const sketch = importing.finish();
    if (sketch) editCopyOf(sketch);
  }
  return (
    <Overlay class="tiled-import" title={`From Tiled: ${foreign.name}`} onClose={onClose}>
      <div class="questions">
        <TileList importing={importing} />
        <CropView importing={importing} />
      </div>
      <footer>
        {importing.fault.value ? (
          <Alert text={importing.fault.value} />
        ) : (
          <p class="note">
            Each tile starts with a guess.{' '}
            {missing.length > 0 && (
              <>
                To see the tiles, add or drop <b>{missing.slice(0, MOST_NAMED).join(', ') + more}</b>.
              </>
            )}
          </p>
        )}
        <FileButton accept={MAP_FILE_TYPES} onPick={(files) => importing.bring(files)}>
          Add tilesets or pictures
        </FileButton>
        <button type="button" class="button primary" onClick={finish}>
          Open in the editor
        </button>
      </footer>
    </Overlay>
  );
}
