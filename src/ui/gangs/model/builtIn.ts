import { gangFileSchema } from '../../../content/gang';
import { wardrobeSchema } from '../../../content/look';
import { parse } from '../../../content/parse';
import { listOnFirstUse } from '../../../ruleset/listOnFirstUse';

export const builtInGangFiles = listOnFirstUse(
  import.meta.glob('../../../../assets/gangs/*.json', { eager: true, import: 'default' }),
  (data) => parse(gangFileSchema, data),
  ({ name }) => name,
);

export const wardrobes = listOnFirstUse(
  import.meta.glob('../../../../assets/wardrobes/*.json', { eager: true, import: 'default' }),
  (data) => parse(wardrobeSchema, data),
  ({ livery }) => livery.style,
);
