import './library.css';
import drafting from 'icon:pencil-ruler';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { builtInLevels } from '../../../ruleset/catalogue';
import { MAP_FILE_TYPES, readMapFiles, type TiledUpload } from '../../../storage/mapFiles';
import { storedMaps, watchMaps } from '../../../storage/maps';
import { FileButton } from '../../common/controls/FileButton';
import { useFileDrop } from '../../common/hooks/useFileDrop';
import { Glyph } from '../../common/Icon';
import { Page } from '../../common/Page';
import { Toast, tell } from '../../common/Toast';
import { editCopyOf } from '../model/shelf';
import { blankSketch, readSketch } from '../model/sketch';
import { TiledDialog } from '../tiled/TiledDialog';
import { MapPicture } from './MapPicture';
import { RandomStart } from './RandomStart';
import { MapFacts, SavedMap } from './SavedMap';

const PAGE = 23;

export function LibraryScreen() {
  const [most, setMost] = useState(PAGE);
  const [stored, setStored] = useState(storedMaps);
  const [foreign, setForeign] = useState<TiledUpload>();
  const known = useMemo(() => builtInLevels().map(({ value }) => readSketch(value.file)), []);
  const refresh = () => setStored(storedMaps());
  useEffect(() => watchMaps(refresh), []);
  async function open(files: File[]) {
    // The Tiled dialog takes what is dropped while it is up.
    if (!files.length || document.querySelector('dialog[open]')) return;
    try {
      const outcome = await readMapFiles(files, readSketch);
      tell(undefined);
      if (outcome.value) editCopyOf(outcome.value);
      else setForeign(outcome.tiled);
    } catch (error) {
      tell((error as Error).message, { bad: true });
    }
  }
  const hovering = useFileDrop(open);
  return (
    <Page title="Maps" name="map-library">
      <section aria-label="Your maps">
        <h2>Your maps</h2>
        <ul>
          <li class={`panel new-map ${hovering ? 'awaiting' : ''}`}>
            <Glyph body={drafting} />
            <button type="button" class="button primary" onClick={() => editCopyOf(blankSketch())}>
              New map
            </button>
            <FileButton accept={MAP_FILE_TYPES} onPick={open}>
              Open a file
            </FileButton>
            <p class="note">Or drop a level file here, or a Tiled map with its tilesets and pictures.</p>
          </li>
          {stored.slice(0, most).map((map) => (
            <SavedMap key={map.id} {...map} onChange={refresh} />
          ))}
        </ul>
        {stored.length > most && (
          <button type="button" class="button" onClick={() => setMost(most + PAGE + 1)}>
            Show older maps ({stored.length - most})
          </button>
        )}
      </section>
      <section aria-label="Start from another map">
        <h2>Start from another map</h2>
        <ul>
          <RandomStart />
          {known.map((sketch) => (
            <li key={sketch.name} class="panel map-tile">
              <MapPicture sketch={sketch} />
              <h3>
                <button
                  type="button"
                  class="whole"
                  aria-label={`Start from ${sketch.name}`}
                  onClick={() => editCopyOf(sketch)}
                >
                  {sketch.name}
                </button>
              </h3>
              <MapFacts sketch={sketch} />
            </li>
          ))}
        </ul>
      </section>
      {foreign && <TiledDialog foreign={foreign} onClose={() => setForeign(undefined)} />}
      <Toast />
    </Page>
  );
}
