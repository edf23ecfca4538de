// What can be painted. Floors and pieces come from the board's own tables.
import { COVER_NAMES, FLOORS, type Floor, PIECES, type Piece } from '../../../board/tiles';
import { capitalised } from '../../../content/words';
import { byMark, type Mark, teamOf } from './sketch';

export interface Paint {
  name: string;
  about: string;
  /** Characters of a level file. */
  floor?: string;
  piece?: string;
  /** It also lays a deck on the storey above. */
  roofed?: true;
  mark?: Mark;
}

const sentences = (...facts: (string | false | undefined)[]) =>
  facts
    .filter((fact) => typeof fact === 'string')
    .map((fact) => `${capitalised(fact)}.`)
    .join(' ');

const aboutFloor = ({ id, blocksSight, difficult, railed }: Floor) =>
  id === 'air'
    ? 'No floor. On the ground it is a pit.'
    : sentences(
        blocksSight ? 'blocks sight between storeys' : 'can be seen through',
        difficult && 'slow going',
        railed && 'railed',
      );

const PASSAGES = { stand: 'can be stood in', vault: 'can be vaulted', none: 'blocks the way' };

const aboutPiece = ({ cover, passage, blocksSight, difficult, climbs }: Piece) =>
  climbs
    ? 'Climbs to a neighbouring floor one storey up. Paint it again to turn it.'
    : sentences(
        cover > 0 && `${COVER_NAMES[cover]} cover`,
        PASSAGES[passage],
        blocksSight && 'blocks sight',
        difficult && 'slow going',
      );

/** The first character for each name. */
const distinct = <Tile extends { name: string }>(tiles: Record<string, Tile>) =>
  Object.entries(tiles).filter(
    ([, tile], place, all) => tile.name && all.findIndex(([, { name }]) => name === tile.name) === place,
  );

export const FLOOR_PAINTS = distinct(FLOORS).map(
  ([floor, tile]): Paint => ({ name: tile.name, about: aboutFloor(tile), floor }),
);

export const BUILDING: Paint = {
  name: 'Building',
  about: 'Solid wall with a roof to fight on. Stand a ladder beside it.',
  piece: '#',
  roofed: true,
};

export const PIECE_PAINTS = distinct(PIECES).map(
  ([piece, tile]): Paint => ({ name: tile.name, about: aboutPiece(tile), piece }),
);

const LEFT_OUT = 'If there is none, the game chooses.';
const MARK_WORDS: Partial<Record<Mark, Pick<Paint, 'name' | 'about'>>> = {
  prize: { name: 'Prize', about: 'The ground that the gangs fight to hold.' },
  stash: { name: 'Stash', about: `What the second team defends. ${LEFT_OUT}` },
  caches: { name: 'Cache', about: `Loot for anyone to find, one to a cell. ${LEFT_OUT}` },
  checkpoints: { name: 'Checkpoint', about: `A race's course, in the order that you place it. ${LEFT_OUT}` },
};

export const MARK_PAINTS = byMark((mark): Paint => {
  const team = teamOf(mark);
  const about = `Where team ${team} deploys.${team > 2 ? ' A map needs only two zones.' : ''}`;
  return { name: `Zone ${team}`, about, ...MARK_WORDS[mark], mark };
});
