// Name tags, each put as near to its fighter as it can be without covering another tag or fighter.
import { nameOf } from '../../battle/queries/fighters';
import type { Setup } from '../../battle/setup';
import type { FighterId, World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { type Bounds, overlap } from '../geometry';
import { clamp } from '../numbers';
import { alpha, type Brush, line, PALETTE, path, quad } from '../paint';
import { CROWD, INKS, letter, paintToken, shortened, sideColour, widthOf } from './lettering';

const MAX_NAME = 14;
const RINGS = 7;
/** Above is best, and then the diagonals, the sides and below. */
const WAYS = [
  [0, -1],
  [1, -1],
  [-1, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

export interface Tagged {
  id: FighterId;
  /** What is drawn of the fighter. */
  figure: Bounds;
}

function placeTag(
  brush: Brush,
  { left, top, right, bottom }: Bounds,
  width: number,
  height: number,
  taken: readonly Bounds[],
) {
  const places = Array.from({ length: RINGS }, (_, ring) => 2 + ring * height * 0.7).flatMap((gap) =>
    WAYS.map(([dx, dy]): Bounds => {
      const aside = dy ? width / 2 + gap : (right - left + width) / 2 + gap;
      const x = clamp((left + right) / 2 + dx * aside - width / 2, 0, brush.canvas.width - width);
      const y = clamp(
        (top + bottom - height) / 2 + dy * ((bottom - top + height) / 2 + gap),
        0,
        brush.canvas.height - height,
      );
      return { left: x, top: y, right: x + width, bottom: y + height };
    }),
  );
  return places.find((place) => !taken.some((other) => overlap(place, other))) ?? places[0];
}

/** Gives the room that the tags take. They are not `numbered` where the fighters are already drawn as tokens. */
export function paintTags(
  brush: Brush,
  setup: Setup,
  world: World,
  fighters: readonly Tagged[],
  size: number,
  numbered = true,
) {
  const taken = fighters.map(({ figure }) => figure);
  const height = size * 1.3;
  const named = fighters.length <= CROWD;
  if (!named && !numbered) return taken;
  const token = numbered ? height : size * 0.2;
  const tags = fighters.map(({ id, figure }) => {
    const name = shortened(nameOf(world, id), MAX_NAME).toUpperCase();
    const cell = cellName(world.terrain, world.position[id]);
    const width = token + (named ? widthOf(brush, `${name} ${cell}`, { size }) + size * 0.5 : 0);
    const place = placeTag(brush, figure, width, height, taken);
    taken.push(place);
    return { id, figure, name, cell, width, ...place };
  });
  for (const { id, figure, left, top, right, bottom } of tags) {
    // A line must not cross the number on a token.
    const x = numbered
      ? (figure.left + figure.right) / 2
      : clamp((left + right) / 2, figure.left + 4, figure.right - 4);
    const y = clamp((top + bottom) / 2, figure.top + 4, figure.bottom - 4);
    const leader = `M${clamp(x, left + 4, right - 4)},${(top + bottom) / 2}L${x},${y}`;
    line(brush, leader, PALETTE.ink, size / 4);
    line(brush, leader, sideColour(setup, world.side[id]), size / 9);
  }
  for (const { id, name, cell, width, left, top, right } of tags) {
    const y = top + height / 2;
    if (named) {
      path(brush, quad(left, top, width, height), alpha(PALETTE.ink, 0.92), sideColour(setup, world.side[id]), 1.5);
      const colour = world.body[id].state === 'down' ? INKS.bad : INKS.bright;
      letter(brush, name, { x: left + token + size * 0.08, y }, { size, align: 'left', colour });
      letter(brush, cell, { x: right - size * 0.25, y }, { size, align: 'right', colour: INKS.amber });
    }
    if (numbered) paintToken(brush, setup, world, id, { x: left + height / 2, y }, height * (named ? 0.38 : 0.48));
  }
  return taken;
}
