// What each theme's maps are called, and what they have more of.
import { depot, type Lot, pool, ruin, tankFarm } from './lots';

interface District {
  yards: Lot[];
  buildings: string;
  firstNames: string[];
  lastNames: string[];
}

export const DISTRICTS = {
  sump: {
    yards: [pool, tankFarm],
    buildings: 'Pump houses',
    firstNames: ['Bilge', 'Dreg', 'Eel', 'Greenwater', 'Leech', 'Murk', 'Seep', 'Silt', 'Drowned', 'Brack'],
    lastNames: ['Locks', 'Sluice', 'Wharf', 'Cistern', 'Drain', 'Weir', 'Basin', 'Landing'],
  },
  hab: {
    yards: [ruin, depot],
    buildings: 'Tenements',
    firstNames: ['Beggar', 'Candle', 'Gallows', 'Lantern', 'Pauper', 'Ration', 'Tallow', 'Widow', 'Pilgrim', 'Curfew'],
    lastNames: ['Row', 'Court', 'Market', 'Terrace', 'Rents', 'Cross', 'Close', 'Arcade'],
  },
  foundry: {
    yards: [tankFarm, depot],
    buildings: 'Furnace sheds',
    firstNames: ['Anvil', 'Clinker', 'Ember', 'Ingot', 'Piston', 'Rivet', 'Slag', 'Soot', 'Bellows', 'Crucible'],
    lastNames: ['Works', 'Forge', 'Mill', 'Yard', 'Kilns', 'Smeltery', 'Sidings', 'Shops'],
  },
  wastes: {
    yards: [ruin, ruin],
    buildings: 'Old bunkers',
    firstNames: ['Ash', 'Bleach', 'Bone', 'Carrion', 'Dust', 'Grit', 'Rust', 'Salt', 'Thirst', 'Scour'],
    lastNames: ['Flats', 'Halt', 'Gulch', 'Outpost', 'Diggings', 'Reach', 'Wells', 'Camp'],
  },
} satisfies Record<string, District>;
