import './parts.css';
import { address } from '../address';
import { EditorScreen } from './EditorScreen';
import { LibraryScreen } from './library/LibraryScreen';

export function MapsScreen() {
  const { id } = address.value;
  return id ? <EditorScreen key={id} id={id} /> : <LibraryScreen />;
}
