import './books.css';
import tome from 'icon:book-cover';
import blaze from 'icon:burning-skull';
import halberd from 'icon:halberd';
import psyker from 'icon:psychic-waves';
import { Glyph } from '../Icon';

const EMBLEMS = new Map([
  ['necro-99', blaze],
  ['dark-millennium', psyker],
  ['malice', halberd],
]);

export const BookEmblem = ({ id }: { id: string }) => <Glyph body={EMBLEMS.get(id) ?? tome} />;
