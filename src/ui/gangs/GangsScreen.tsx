import './gangs.css';
import { address } from '../address';
import { BuilderScreen } from './builder/BuilderScreen';
import { CardsScreen } from './cards/CardsScreen';
import { LibraryScreen } from './library/LibraryScreen';
import { LinkScreen } from './sharing/LinkScreen';

export function GangsScreen() {
  const { id, query } = address.value;
  const link = query.get('link');
  if (id) return query.has('cards') ? <CardsScreen key={id} id={id} /> : <BuilderScreen key={id} id={id} />;
  return link === null ? <LibraryScreen /> : <LinkScreen key={link} packed={link} />;
}
