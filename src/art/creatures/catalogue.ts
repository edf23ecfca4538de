import type { Look, Species } from '../../content/look';
import type { Humanoid } from '../figures/strains/catalogue';
import { EXODITE_DRAGON } from './beasts/dragon';
import { GIGANTIC_BEAST, LARGE_BEAST, MEDIUM_BEAST } from './beasts/mounts';
import { CYBER_MASTIFF, SMALL_BEAST, TINY_BEAST } from './beasts/pets';
import { AMBOT } from './brutes/ambot';
import { DOMESTALKER, HIVEPOUNDER } from './brutes/horrors';
import type { Creature } from './creature';
import { BIKE, BIKE_WITH_SIDECAR } from './vehicles/bikes';
import { GROUNDCAR, OPEN_TOPPED_TRUCK, TRUCK } from './vehicles/motors';
import { MILLIASAUR, SCRAP_WORM, SCRAP_WORM_LARVA, SCRAP_WORM_MATRIARCH } from './wild/crawlers';
import { CARRION_BAT, RIPPERJACK, WINGED_BEAST } from './wild/fliers';
import { GIANT_RAT, WOLF_SPIDER } from './wild/vermin';

const CREATURES: Partial<Record<Species, Creature>> = {
  ambot: AMBOT,
  'cyber-mastiff': CYBER_MASTIFF,
  'scrap-worm-matriarch': SCRAP_WORM_MATRIARCH,
  'scrap-worm': SCRAP_WORM,
  'scrap-worm-larva': SCRAP_WORM_LARVA,
  domestalker: DOMESTALKER,
  hivepounder: HIVEPOUNDER,
  'wolf-spider': WOLF_SPIDER,
  'giant-rat': GIANT_RAT,
  'carrion-bat': CARRION_BAT,
  milliasaur: MILLIASAUR,
  ripperjack: RIPPERJACK,
  'tiny-beast': TINY_BEAST,
  'winged-beast': WINGED_BEAST,
  'small-beast': SMALL_BEAST,
  'medium-beast': MEDIUM_BEAST,
  'large-beast': LARGE_BEAST,
  'gigantic-beast': GIGANTIC_BEAST,
  'exodite-dragon': EXODITE_DRAGON,
  bike: BIKE,
  'bike-with-sidecar': BIKE_WITH_SIDECAR,
  groundcar: GROUNDCAR,
  truck: TRUCK,
  'open-topped-truck': OPEN_TOPPED_TRUCK,
} satisfies Record<Exclude<Species, Humanoid>, Creature>;

/** Undefined for whoever is drawn on the doll. */
export const creatureOf = ({ species }: Look) => species && CREATURES[species];
