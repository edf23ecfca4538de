// What each theme's maps are called, and what they have more of.
import type { Theme } from '../../content/level';
import { depot, type Lot, pool, ruin, tankFarm } from './lots';

export interface District {
  /** The lots without a roof that it has more of. */
  yards: Lot[];
  /** The tile that a channel is made of: sludge, or a pit. */
  channel: string;
  buildings: string;
  firstNames: string[];
  lastNames: string[];
}

export const DISTRICTS: Record<Theme, District> = {
  sump: {
    yards: [pool, pool],
    channel: '~ ',
    buildings: 'Pump houses',
    firstNames: ['Bilge', 'Dreg', 'Eel', 'Greenwater', 'Leech', 'Murk', 'Seep', 'Silt', 'Drowned', 'Brack'],
    lastNames: ['Locks', 'Sluice', 'Wharf', 'Cistern', 'Drain', 'Weir', 'Basin', 'Landing'],
  },
  hab: {
    yards: [ruin, pool],
    channel: '~ ',
    buildings: 'Tenements',
    firstNames: ['Beggar', 'Candle', 'Gallows', 'Lantern', 'Pauper', 'Ration', 'Tallow', 'Widow', 'Pilgrim', 'Curfew'],
    lastNames: ['Row', 'Court', 'Market', 'Terrace', 'Rents', 'Cross', 'Close', 'Arcade'],
  },
  foundry: {
    yards: [tankFarm, depot],
    channel: '  ',
    buildings: 'Furnace sheds',
    firstNames: ['Anvil', 'Clinker', 'Ember', 'Ingot', 'Piston', 'Rivet', 'Slag', 'Soot', 'Bellows', 'Crucible'],
    lastNames: ['Works', 'Forge', 'Mill', 'Yard', 'Kilns', 'Smeltery', 'Sidings', 'Shops'],
  },
  wastes: {
    yards: [ruin, pool],
    channel: '  ',
    buildings: 'Old bunkers',
    firstNames: ['Ash', 'Bleach', 'Bone', 'Carrion', 'Dust', 'Grit', 'Rust', 'Salt', 'Thirst', 'Scour'],
    lastNames: ['Flats', 'Halt', 'Gulch', 'Outpost', 'Diggings', 'Reach', 'Wells', 'Camp'],
  },
};
