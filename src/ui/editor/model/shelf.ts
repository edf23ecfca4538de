// The saved maps, as the editor, its library and set-up read them.
import { InputError, within } from '../../../content/inputError';
import { parseJson } from '../../../content/json';
import { randomToken } from '../../../match/randomToken';
import { mapEntry, saveMap, textIn } from '../../../storage/maps';
import { editorAddress } from '../../address';
import { fileOf, readSketch, type Sketch } from './sketch';

export const sketchIn = (entry: string) => readSketch(parseJson(textIn(entry)));

export function loadSketch(id: string) {
  const entry = mapEntry(id);
  if (!entry) throw new InputError('There is no such map in this browser. Maps are saved only where they were drawn.');
  return { entry, sketch: within('The saved map cannot be read', () => sketchIn(entry)) };
}

/** Saves it as a new map, and gives its id. */
export function keepSketch(sketch: Sketch) {
  const id = randomToken();
  saveMap(id, fileOf(sketch));
  return id;
}

export const editCopyOf = (sketch: Sketch) => location.assign(editorAddress(keepSketch(sketch)));
