import type { Species } from '../content/look';

/** How many can be drawn riding each mount. */
export const SEATS: Partial<Record<Species, number>> = {
  bike: 2,
  'bike-with-sidecar': 3,
  groundcar: 4,
  truck: 9,
  'open-topped-truck': 6,
  'medium-beast': 1,
  'exodite-dragon': 1,
  'large-beast': 2,
  'gigantic-beast': 4,
};
