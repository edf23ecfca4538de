// Paths and sight, beside the fastest libraries for each.
import { standableCells } from '../../../src/board/features';
import { Luck } from '../../../src/board/generator/Luck';
import { fanOf } from '../../../src/board/lineOfFire';
import { routeBetween } from '../../../src/board/paths';
import { pieceAt, xOf, yOf } from '../../../src/board/terrain';
import { duration, race, rounded } from '../figures';
import { SIZES } from '../inputs';
import { peer } from '../peers';

const QUERIES = 300;

/** The ground storey, with nothing but open floor and walls. */
function flattened(terrain, isWall) {
  const { width, height } = terrain;
  const pieces = Array.from({ length: width * height }, (_, cell) => (isWall(pieceAt(terrain, cell)) ? '#' : ' '));
  return { width, height, storeys: 1, floors: '.'.repeat(pieces.length), pieces: pieces.join('') };
}

const picks = (terrain, luck) => Array.from({ length: QUERIES }, () => luck.pick(standableCells(terrain)));

const rowOf = (work, size, [ours, theirs], name, target) => ({
  work,
  size: size.name,
  ours: `${duration(ours / QUERIES)}, ${rounded(theirs / ours)}× as fast`,
  peer: `${duration(theirs / QUERIES)}, \`${name}\``,
  ...(target && { target: `${target}×`, met: theirs / ours >= target }),
});

function paths(size, seed) {
  const terrain = flattened(size.level(seed).terrain, ({ passage }) => passage !== 'stand');
  const { width, height, pieces } = terrain;
  const luck = new Luck(seed);
  const [starts, goals] = [picks(terrain, luck), picks(terrain, luck)];
  const { Grid, AStarFinder, DiagonalMovement } = peer('pathfinding');
  const grid = new Grid(width, height);
  for (const { index } of pieces.matchAll(/#/g)) grid.setWalkableAt(xOf(terrain, index), yOf(terrain, index), false);
  const nodes = grid.nodes.flat();
  const finder = new AStarFinder({ diagonalMovement: DiagonalMovement.OnlyWhenNoObstacles });
  const found = [0, 0];
  const mobility = { budget: Number.POSITIVE_INFINITY };

  function ours() {
    for (let query = 0; query < QUERIES; query++)
      if (routeBetween(terrain, starts[query], goals[query], mobility)) found[0]++;
  }
  function theirs() {
    for (let query = 0; query < QUERIES; query++) {
      for (const node of nodes) if (node.opened) node.opened = node.closed = node.parent = node.h = undefined;
      const [from, to] = [starts[query], goals[query]];
      if (finder.findPath(xOf(terrain, from), yOf(terrain, from), xOf(terrain, to), yOf(terrain, to), grid).length)
        found[1]++;
    }
  }
  const times = race([ours, theirs], 15);
  if (found[0] !== found[1]) throw new Error('The two disagree on which cells are joined.');
  return rowOf('Shortest path', size, times, 'pathfinding', 4);
}

function sight(size, seed) {
  const terrain = flattened(size.level(seed).terrain, ({ blocksSight }) => blocksSight);
  const { width, height, pieces } = terrain;
  const eyes = new Luck(seed).shuffled(standableCells(terrain)).slice(0, QUERIES);
  if (eyes.length < QUERIES) throw new Error('The board has too few open cells.');
  const clear = Uint8Array.from(pieces, (piece) => piece === ' ');
  const caster = new (peer('rot-js').FOV.RecursiveShadowcasting)(
    (x, y) => x >= 0 && x < width && y >= 0 && y < height && clear[x + y * width] === 1,
  );
  const lit = new Uint8Array(pieces.length);

  function look(board) {
    for (const eye of eyes) for (const cell of fanOf(board, eye).inSight) lit[cell] = 1;
  }
  const [cached, first] = [() => look(terrain), () => look({ ...terrain })];
  function theirs() {
    for (const eye of eyes)
      caster.compute(xOf(terrain, eye), yOf(terrain, eye), width + height, (x, y) => {
        if (x >= 0 && x < width && y >= 0 && y < height) lit[x + y * width] = 1;
      });
  }
  return [
    rowOf('Cells in sight, once cached', size, race([cached, theirs], 15), 'rot-js', 5),
    rowOf('Cells in sight and their cover, first call', size, race([first, theirs], 3), 'rot-js'),
  ];
}

export const measure = ({ seed }) => [
  ...SIZES.map((size) => paths(size, seed)),
  ...SIZES.flatMap((size) => sight(size, seed)),
];
