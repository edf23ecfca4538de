// What the searches and sight lines need to know of each cell, as bits in one array.
import { type Cell, FLOORS_BY_CODE, PIECES_BY_CODE, perTerrain } from './terrain';
import type { Floor, Piece } from './tiles';

export const WALLED = 1;
/** Its floor hides what is below. */
export const FLOORED = 2;
export const SOLID_FLOOR = 4;
export const CLEAR = 8;
export const VAULT = 16;
export const SLOW = 32;
export const FLYABLE = 64;
export const LADDER = 128;
export const STANDABLE = SOLID_FLOOR | CLEAR;

const ofFloor = ({ id, blocksSight, difficult }: Floor) =>
  (blocksSight ? FLOORED : 0) | (id === 'air' ? 0 : SOLID_FLOOR) | (difficult ? SLOW : 0);

const PASSAGES = { stand: CLEAR, vault: VAULT | SLOW, none: 0 };

const ofPiece = ({ passage, blocksSight, difficult, climbs }: Piece) =>
  PASSAGES[passage] |
  (blocksSight ? WALLED : passage === 'none' ? 0 : FLYABLE) |
  (difficult ? SLOW : 0) |
  (climbs ? LADDER : 0);

const OF_FLOOR = Uint8Array.from(FLOORS_BY_CODE, (floor) => floor && ofFloor(floor));
const OF_PIECE = Uint8Array.from(PIECES_BY_CODE, (piece) => piece && ofPiece(piece));

export const featuresOf = perTerrain(({ floors, pieces }) => {
  const features = new Uint8Array(floors.length);
  for (let cell = 0; cell < features.length; cell++)
    features[cell] = OF_FLOOR[floors.charCodeAt(cell)] | OF_PIECE[pieces.charCodeAt(cell)];
  return features;
});

export const standableCells = perTerrain((terrain): readonly Cell[] => {
  const [features, cells] = [featuresOf(terrain), [] as Cell[]];
  for (let cell = 0; cell < features.length; cell++) if ((features[cell] & STANDABLE) === STANDABLE) cells.push(cell);
  return cells;
});
