import type { Theme } from '../../content/level';
import { PALETTE } from '../paint';
import type { Vector } from './space';

export type Fitting =
  | 'plain'
  | 'door'
  | 'shop'
  | 'neon'
  | 'vent'
  | 'pipes'
  | 'fan'
  | 'windows'
  | 'posters'
  | 'graffiti'
  | 'furnace'
  | 'panel'
  | 'number'
  | 'outfall';

export interface Liquid {
  body: string;
  /** What it darkens to at its banks. */
  crust: string;
  bright: string;
  /** How far its surface lies below the floor, in cells. */
  sunk: number;
  /** In cells a second. */
  pace: number;
  /** The light it throws. */
  spill: Vector;
}

export const SLUDGE: Liquid = {
  body: '#43a81e',
  crust: '#052614',
  bright: '#c8ff5a',
  sunk: 0.22,
  pace: 0.24,
  spill: [0.26, 0.62, 0.02],
};
const MOLTEN: Liquid = {
  body: '#ff8418',
  crust: '#4a0602',
  bright: '#fff6a0',
  sunk: 0.3,
  pace: 0.15,
  spill: [1.7, 0.62, 0.06],
};

const MELTWATER: Liquid = {
  body: '#1a9cb4',
  crust: '#04202e',
  bright: '#b8fff4',
  sunk: 0.18,
  pace: 0.08,
  spill: [0.04, 0.5, 0.72],
};

export const PRIZE_GOLD = '#ffc83c';

/** Lights are multipliers of red, green and blue; the rest are paint colours, before lighting. */
export interface Style {
  ambient: Vector;
  /** Broad pools from far overhead. */
  workLight: Vector;
  lampLight: Vector;
  lampGlow: string;
  /** The share of the usual light on whatever a player can use, if not all of it. */
  fill?: number;
  paving: 'plates' | 'slabs' | 'treads' | 'ash';
  floor: string;
  floorTints: string[];
  /** The floor as it looks once lit, for pictures that have no lighting. */
  planFloor: string;
  cladding: 'panels' | 'concrete' | 'brick' | 'scrap';
  backWall: string;
  buildings: string[];
  girder: string;
  pipes: string[];
  stone: string;
  neon: string[];
  signs: string[];
  stencils: string[];
  /** For walls with somewhere to stand in front of them, and for the rest. */
  streetFittings: Fitting[];
  highFittings: Fitting[];
  /** What fills the pits; without it they are bottomless. */
  pit?: Liquid;
  /** What fighters wade through, where it is not the green of the sump. */
  sludge?: Liquid;
  /** The glow of the toadstools that grow on rubble, where any do. */
  fungus?: string;
  /** Who made its pieces, if not the hive's works. */
  makers?: 'settlers' | 'scavengers';
}

const { steel, iron, rust, teal, oxide, brass, olive } = PALETTE;

export const STYLES: Record<Theme, Style> = {
  sump: {
    ambient: [0.15, 0.29, 0.36],
    workLight: [0.24, 0.5, 0.58],
    lampLight: [3.1, 1.72, 0.42],
    lampGlow: '#ff9a38',
    paving: 'plates',
    floor: steel,
    floorTints: [rust, teal, iron, iron],
    planFloor: '#27505c',
    cladding: 'panels',
    backWall: '#627b7a',
    buildings: [teal, oxide, '#5f8794', '#8a8a58'],
    girder: PALETTE.girder,
    pipes: [oxide, brass, teal],
    stone: '#98a09a',
    neon: ['#ff4f9a', '#ff4f9a', '#4fe6ff'],
    signs: ['AMMO', 'PUMP 9', 'FILTERS', 'STILL', 'GRUB', 'SUMP', 'SCRAP', 'FUEL'],
    stencils: ['D-7', 'S-9', '04', 'P-2'],
    streetFittings: ['door', 'door', 'neon', 'pipes', 'vent', 'panel', 'fan', 'number'],
    highFittings: ['vent', 'pipes', 'pipes', 'fan', 'number', 'plain', 'plain'],
  },
  hab: {
    ambient: [0.2, 0.23, 0.38],
    workLight: [0.24, 0.36, 0.62],
    lampLight: [2.5, 1.62, 0.56],
    lampGlow: '#ffb458',
    paving: 'slabs',
    floor: '#93919a',
    floorTints: ['#6b6478', '#9a8672', '#5d6a78', iron],
    planFloor: '#3e3c68',
    cladding: 'concrete',
    backWall: '#726e7c',
    buildings: ['#b09a7c', '#6f9a9a', '#a8706a', '#8f8aa8'],
    girder: '#c86a48',
    pipes: [iron, teal, rust],
    stone: '#b0a9a2',
    neon: ['#ff3f9e', '#35e2ff', '#c06bff', '#ff3f9e', '#35e2ff'],
    signs: ['NOODLES', 'BAR', 'DOC', 'PAWN', 'BUNKS', 'AMMO', 'INK', 'DICE', 'RAT PIE'],
    stencils: ['SLOW', 'H-12', 'STOP', '31'],
    streetFittings: ['shop', 'shop', 'door', 'neon', 'posters', 'graffiti', 'windows'],
    highFittings: ['windows', 'windows', 'windows', 'windows', 'windows', 'neon', 'vent', 'pipes'],
    makers: 'scavengers',
  },
  foundry: {
    ambient: [0.25, 0.215, 0.25],
    workLight: [0.24, 0.38, 0.5],
    lampLight: [0.85, 1.5, 1.9],
    lampGlow: '#8fd4ff',
    paving: 'treads',
    floor: '#868384',
    floorTints: [rust, '#3d3a40', iron, '#6e5a48'],
    planFloor: '#483c40',
    cladding: 'brick',
    backWall: '#7e5240',
    buildings: ['#a05a40', '#8a6a54', '#96503c'],
    girder: '#e8962a',
    pipes: [steel, brass, olive],
    stone: '#9a8272',
    neon: ['#ff6a3a', '#ffc22e'],
    signs: ['DANGER', 'POUR', 'NO. 3', 'HOT'],
    stencils: ['F-3', 'HOT', 'BAY 2', '88'],
    streetFittings: ['furnace', 'furnace', 'door', 'panel', 'pipes', 'vent', 'neon'],
    highFittings: ['vent', 'pipes', 'pipes', 'fan', 'number', 'plain', 'plain'],
    pit: MOLTEN,
  },
  wastes: {
    ambient: [0.3, 0.32, 0.38],
    workLight: [0.42, 0.46, 0.44],
    lampLight: [1.7, 1.2, 0.5],
    lampGlow: '#ffc070',
    paving: 'ash',
    floor: '#b8a27e',
    floorTints: ['#c89a5c', '#8c8478', '#d2c4a4', '#9a7650'],
    planFloor: '#6a5a44',
    cladding: 'scrap',
    backWall: '#6e6258',
    buildings: ['#b0764a', '#7a9490', '#b8a070', '#a05a48'],
    girder: '#a8623a',
    pipes: [rust, iron, olive],
    stone: '#b4a488',
    neon: ['#5cffd8', '#ffb03a'],
    signs: ['WATER', 'ORE', 'LAST STOP', 'BREW', 'SALVAGE', 'GUIDES'],
    stencils: ['KEEP OUT', 'CLAIM', 'X'],
    streetFittings: ['door', 'door', 'graffiti', 'posters', 'neon', 'plain', 'shop'],
    highFittings: ['plain', 'plain', 'plain', 'vent', 'pipes', 'fan'],
    sludge: MELTWATER,
    fungus: '#58e8d0',
    makers: 'settlers',
  },
};
