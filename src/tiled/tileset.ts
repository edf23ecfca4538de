// The tileset that goes with an exported level: a plan symbol for each floor and piece.
import { encode } from 'fast-png';
import { FLOORS, type Floor, PIECES, type Piece } from '../board/tiles';

export const TILE_SIZE = 32;
/** An export never replaces this image, so it takes a new name when it gains tiles. */
export const TILESET_IMAGE = 'hive-ulysses-tiles-2.png';
export const COLUMNS = 4;

/** A colour as 0xRRGGBB, or nothing, for a point measured in pixels from the middle of the tile. */
type Painter = (x: number, y: number) => number | false;

const { abs, hypot, max, min, sin } = Math;
const square = (x: number, y: number) => max(abs(x), abs(y));
const OUTLINE = 0x14181b;

/** `depth` is how far inside a shape the point lies. */
const solid = (depth: number, colour: number) => depth > 0 && (depth < 1.5 ? OUTLINE : colour);
const mortar = (x: number, y: number) => (y + 16) % 8 < 1 || (x + 16 + 8 * Math.floor((y + 16) / 8)) % 16 < 1;

const FLOOR_PAINTERS: Record<Floor['id'], Painter> = {
  air: () => false,
  plate: (x, y) => (square(x, y) > 15 || hypot(abs(x) - 12, abs(y) - 12) < 1.5 ? 0x394247 : 0x566168),
  grating: (x, y) => (square(x, y) > 14 ? 0xc9a23a : (x + 16) % 4 < 1 || (y + 16) % 4 < 1 ? 0x8d979c : 0x22282c),
  sludge: (x, y) => (sin(y * 0.785 + sin(x * 0.393) * 1.5) > 0.8 ? 0x86c440 : 0x3f7027),
};

const PIECE_PAINTERS: Record<Piece['id'], Painter> = {
  none: () => false,
  wall: (x, y) => (mortar(x, y) ? OUTLINE : 0xa39a8a),
  tank: (x, y) => solid(15 - hypot(x, y), abs(hypot(x, y) - 6) < 1 ? OUTLINE : 0x4f9aa3),
  machine: (x, y) => solid(12.5 + 2 * sin(8 * Math.atan2(y, x)) - hypot(x, y), hypot(x, y) < 4 ? OUTLINE : 0xd1a531),
  statue: (x, y) => solid(6 - hypot(x, y), 0xf0e9d6) || solid(16 - abs(x) - abs(y), 0xb3ac9b),
  crates: (x, y) => solid(12 - square(x, y), abs(abs(x) - abs(y)) < 1.5 ? 0x5e3f1e : 0xb27c3f),
  barrels: (x, y) => solid(7 - hypot(abs(x) - 7, y - Math.sign(x) * 4), 0xc2492f),
  sandbags: (x, y) => solid(5 - hypot(max(abs(abs(x) - 7.5) - 3, 0), abs(y) - 4.5), 0xcdb880),
  lowWall: (x, y) => solid(7 - abs(y), mortar(x, y) ? OUTLINE : 0xa39a8a),
  brazier: (x, y) => solid(10 - hypot(x, y), hypot(x, y) < 4 ? 0xffe27a : 0xf07a1e),
  rubble: (x, y) => square(x, y) < 14 && solid(8 * sin(x * 0.45 + y * 0.15) * sin(y * 0.45) - 3, 0xb0a696),
  crater: (x, y) => solid(13 - hypot(x, y), hypot(x, y) < 8 ? 0x262220 : 0x77675a),
  ruin: (x, y) => (x < -3 || y < -3) && x + y < 6 && solid(14 - square(x, y), mortar(x, y) ? OUTLINE : 0xb98f72),
  door: (x, y) => solid(13 - square(x, y), abs(x) < 1 ? OUTLINE : (x + y + 32) % 10 < 5 && y > 5 ? 0xffd23f : 0x4b7f7d),
  doorway: (x, y) => abs(y) < 13 && solid(4 - abs(abs(x) - 12), 0x4b7f7d),
  flames: (x, y) =>
    y < 13 && solid(11 - abs(x) + min(y, 4) * 0.7 + 2 * sin(x), hypot(x, y - 6) < 5 ? 0xffe27a : 0xe8481e),
  wreck: (x, y) =>
    solid(7 - abs(y + x / 3) - max(0, abs(x) - 8), 0x8a4524) || solid(5 - hypot(abs(x) - 8, y + x / 3 - 7), 0x565e62),
  // Drawn pointing up, with an arrowhead.
  ladder: (x, y) => (y < -5 ? abs(x) < y + 16 : abs(x) < 7 && y < 14 && (abs(x) > 5 || (y + 16) % 5 < 2)) && 0xffd23f,
};

function facing({ id, climbs: [dx, dy] = [0, -1] }: Piece): Painter {
  return (x, y) => PIECE_PAINTERS[id](y * dx - x * dy, -x * dx - y * dy);
}

const drawn = <Entry>(entries: Record<string, Entry>) => Object.entries(entries).filter(([symbol]) => symbol !== ' ');

export const TILES = [
  ...drawn(FLOORS).map(([symbol, { id, name }]) => ({ part: 'floor', symbol, name, paint: FLOOR_PAINTERS[id] })),
  ...drawn(PIECES).map(([symbol, piece]) => ({ part: 'piece', symbol, name: piece.name, paint: facing(piece) })),
];

export const IMAGE_SIZE = { width: COLUMNS * TILE_SIZE, height: Math.ceil(TILES.length / COLUMNS) * TILE_SIZE };

export function tilesetPng() {
  const pixels = new DataView(new ArrayBuffer(IMAGE_SIZE.width * IMAGE_SIZE.height * 4));
  const fromMiddle = (pixel: number) => (pixel % TILE_SIZE) - (TILE_SIZE - 1) / 2;
  for (let y = 0; y < IMAGE_SIZE.height; y++)
    for (let x = 0; x < IMAGE_SIZE.width; x++) {
      const tile = TILES[Math.floor(y / TILE_SIZE) * COLUMNS + Math.floor(x / TILE_SIZE)];
      const colour = tile?.paint(fromMiddle(x), fromMiddle(y));
      if (colour) pixels.setUint32((y * IMAGE_SIZE.width + x) * 4, colour * 256 + 255);
    }
  return encode({ ...IMAGE_SIZE, data: new Uint8Array(pixels.buffer) });
}
