/** How much a position improves a save: none, light or heavy. */
export type Cover = 0 | 1 | 2;
export const COVER_NAMES = ['none', 'light', 'heavy'] as const;

export interface Floor {
  id: 'air' | 'plate' | 'grating' | 'sludge';
  name: string;
  blocksSight?: true;
  difficult?: true;
  /** Nobody falls from it by accident. */
  railed?: true;
}

/** By the first character of a cell in a level file. Air on the ground storey is a pit. */
export const FLOORS: Record<string, Floor> = {
  ' ': { id: 'air', name: 'Open air' },
  '.': { id: 'plate', name: 'Deck plate', blocksSight: true },
  '#': { id: 'plate', name: 'Deck plate', blocksSight: true },
  '=': { id: 'grating', name: 'Catwalk', railed: true },
  '~': { id: 'sludge', name: 'Sludge', blocksSight: true, difficult: true },
};

export type Direction = readonly [dx: number, dy: number];

export interface Piece {
  id:
    | 'none'
    | 'wall'
    | 'tank'
    | 'machine'
    | 'statue'
    | 'crates'
    | 'barrels'
    | 'sandbags'
    | 'lowWall'
    | 'brazier'
    | 'rubble'
    | 'crater'
    | 'ruin'
    | 'ladder'
    | 'door'
    | 'doorway'
    | 'flames'
    | 'wreck';
  name: string;
  /** Whether a fighter can stand in its cell, only vault over it, or not cross it at all. */
  passage: 'stand' | 'vault' | 'none';
  cover: Cover;
  blocksSight?: true;
  difficult?: true;
  /** A ladder climbs to the neighbour in this direction, one storey up. */
  climbs?: Direction;
}

const low = (id: Piece['id'], name: string): Piece => ({ id, name, passage: 'vault', cover: 1 });
const ladder = (climbs: Direction): Piece => ({ id: 'ladder', name: 'Ladder', passage: 'stand', cover: 0, climbs });

/** By the second character of a cell in a level file. */
export const PIECES: Record<string, Piece> = {
  ' ': { id: 'none', name: '', passage: 'stand', cover: 0 },
  '#': { id: 'wall', name: 'Wall', passage: 'none', cover: 2, blocksSight: true },
  T: { id: 'tank', name: 'Storage tank', passage: 'none', cover: 2, blocksSight: true },
  M: { id: 'machine', name: 'Machinery', passage: 'none', cover: 2 },
  S: { id: 'statue', name: 'Statue', passage: 'none', cover: 2 },
  c: low('crates', 'Crates'),
  b: low('barrels', 'Barrels'),
  s: low('sandbags', 'Sandbags'),
  w: low('lowWall', 'Low wall'),
  f: low('brazier', 'Brazier'),
  r: { id: 'rubble', name: 'Rubble', passage: 'stand', cover: 1, difficult: true },
  o: { id: 'crater', name: 'Crater', passage: 'stand', cover: 1, difficult: true },
  u: { id: 'ruin', name: 'Ruin', passage: 'stand', cover: 2, difficult: true },
  '^': ladder([0, -1]),
  '>': ladder([1, 0]),
  v: ladder([0, 1]),
  '<': ladder([-1, 0]),
  D: { id: 'door', name: 'Door', passage: 'stand', cover: 2, blocksSight: true, difficult: true },
  d: { id: 'doorway', name: 'Open door', passage: 'stand', cover: 0 },
  F: { id: 'flames', name: 'Flames', passage: 'stand', cover: 0, difficult: true },
  W: low('wreck', 'Wreck'),
};
