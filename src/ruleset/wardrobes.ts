import { wardrobeSchema } from '../content/look';
import { parse } from '../content/parse';
import { listOnFirstUse } from './listOnFirstUse';

/** Each has the id of its gang. */
export const builtInWardrobes = listOnFirstUse(
  import.meta.glob('../../assets/wardrobes/*.json', { eager: true, import: 'default' }),
  (data) => parse(wardrobeSchema, data),
  ({ livery }) => livery.style,
);
