import bin from 'icon:trash-can';
import { useMemo } from 'preact/hooks';
import { InputError } from '../../../content/inputError';
import { counted } from '../../../content/words';
import { deleteMap, putMapEntry, type StoredMap, textIn } from '../../../storage/maps';
import { editorAddress } from '../../address';
import { CopyIcon } from '../../common/controls/CopyIcon';
import { Tool } from '../../common/controls/Tool';
import { download } from '../../common/download';
import { Glyph, Icon } from '../../common/Icon';
import { tell } from '../../common/Toast';
import { faultsOf } from '../model/faults';
import { keepSketch, sketchIn } from '../model/shelf';
import type { Sketch } from '../model/sketch';
import { MapPicture } from './MapPicture';

function inspect(entry: string) {
  try {
    const sketch = sketchIn(entry);
    return { sketch, faults: faultsOf(sketch).length };
  } catch (error) {
    if (error instanceof InputError) return { cause: error.message };
    throw error;
  }
}

export const MapFacts = ({ sketch: { terrain, theme } }: { sketch: Sketch }) => (
  <small>
    {terrain.width} × {terrain.height} · {counted(terrain.storeys, 'storey')} · {theme}
  </small>
);

export function SavedMap({ id, entry, onChange }: StoredMap & { onChange(): void }) {
  const { sketch, faults, cause } = useMemo(() => inspect(entry), [entry]);
  const name = sketch?.name ?? 'Damaged map';
  const changing = (change: () => void) => () => {
    change();
    onChange();
  };
  const restore = changing(() => {
    putMapEntry(id, entry);
    tell(undefined);
  });
  const remove = changing(() => {
    deleteMap(id);
    tell(`Deleted ${name}.`, { undo: restore });
  });
  return (
    <li class="panel map-tile">
      {sketch && <MapPicture sketch={sketch} />}
      <h3>
        {sketch ? (
          <a class="whole" href={editorAddress(id)}>
            {name}
          </a>
        ) : (
          name
        )}
      </h3>
      {sketch ? <MapFacts sketch={sketch} /> : <p class="bad">This map cannot be read: {cause}.</p>}
      <footer>
        {!sketch ? (
          <button type="button" class="button" onClick={() => download(name, 'json', new Blob([textIn(entry)]))}>
            Save as a file
          </button>
        ) : faults ? (
          <a class="button unfinished" href={editorAddress(id)}>
            <Icon name="warning" /> Mend {counted(faults, 'fault')}
          </a>
        ) : (
          <a class="button" href={`#/setup?map=${id}`}>
            <Icon name="melee" /> Fight
          </a>
        )}
        {sketch && (
          <Tool label={`Duplicate ${name}`} onClick={changing(() => keepSketch(sketch))}>
            <CopyIcon />
          </Tool>
        )}
        <Tool label={`Delete ${name}`} onClick={remove}>
          <Glyph body={bin} />
        </Tool>
      </footer>
    </li>
  );
}
