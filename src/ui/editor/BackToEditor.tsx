import drafting from 'icon:pencil-ruler';
import { address, editorAddress } from '../address';
import { Glyph } from '../common/Icon';

/** Shown in a battle that the map editor started. */
export function BackToEditor() {
  const id = address.value.query.get('map');
  return id ? (
    <a class="button" href={editorAddress(id)}>
      <Glyph body={drafting} /> Back to the editor
    </a>
  ) : null;
}
