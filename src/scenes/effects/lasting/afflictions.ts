import type { World } from '../../../battle/world';
import { isLost } from '../../../rules/body';
import type { Figure } from '../../figures/Figure';
import type { Sketchpad } from '../Sketchpad';
import { LOOKS as CORE, type Look } from './markLooks';
import type { Presences } from './presence';

const BOOKS = Object.values(import.meta.glob('./looks/*.ts', { eager: true, import: 'LOOKS' }));
const LOOKS: Partial<Record<string, Look>> = Object.assign({}, ...BOOKS, CORE);

export const afflictionsIn = (world: World, figures: readonly Figure[]): Presences =>
  world.body.flatMap((body, id) =>
    body.marks.flatMap((mark): Presences => {
      const [look, { outline }] = [LOOKS[mark], figures[id]];
      if (!look || isLost(body)) return [];
      const draw = (pad: Sketchpad, time: number, strength: number) =>
        look(pad, outline, time * (1 + id / 97), strength);
      return [[`${mark} ${id}`, { fadeMs: 220, order: () => outline.order, draw }]];
    }),
  );
