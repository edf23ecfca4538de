// Looks through simulated battles for a turn worth showing, so that a change to the AI cannot spoil the picture.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SIM = 'sim --gang crimson-vipers --gang bloody-fang --level sump-outfall --battles 60';
const HEROES = 'Crimson Vipers';
/** While the board is still crowded. */
const EARLY_ENTRIES = 40;
const RANGE = { least: 4, most: 7 };

/** A walk on the ground, and then a shot that takes out an enemy who is near enough to share the screen. */
function sceneAt(record, place) {
  const [before, move, shot] = record.entries.slice(place - 1);
  const events = shot?.events.map(({ type }) => type);
  if (before.events.at(-1)?.type !== 'activated' || move.command.type !== 'move' || events?.[0] !== 'shot') return;
  if (!events.includes('left') || ['jammed', 'roundEnded'].some((type) => events.includes(type))) return;
  const { sides, level } = record.setup;
  const fighters = sides.flatMap((side) => side.fighters.map(({ name }) => ({ name, gang: side.name })));
  const { fighter, target } = shot.command;
  if (fighter !== move.command.fighter || fighters[fighter].gang !== HEROES) return;
  const entries = record.entries.slice(0, place);
  const [rows] = level.storeys;
  const spot = (cell) => ({ x: cell % (rows[0].length / 2), y: Math.floor(cell / (rows[0].length / 2)) });
  const walked = entries.findLast(({ command }) => command?.type === 'move' && command.fighter === target);
  const [from, to] = [spot(move.command.to), spot(walked?.command.to)];
  const range = Math.hypot(from.x - to.x, from.y - to.y);
  if (!(range >= RANGE.least && range <= RANGE.most && from.y < rows.length)) return;
  const setup = { ...record.setup, sides: sides.map((side) => ({ ...side, controller: 'human' })) };
  const cell = `${String.fromCharCode(65 + from.x)}${from.y + 1}`;
  return { record: { ...record, setup, entries }, cell, target: fighters[target].name };
}

export function findScene(folder, seed) {
  execFileSync(process.execPath, ['dist/cli/ulysses.js', ...SIM.split(' '), '--seed', seed, '--save', folder]);
  for (const file of readdirSync(folder)) {
    const record = JSON.parse(readFileSync(join(folder, file)));
    for (let place = 1; place < Math.min(EARLY_ENTRIES, record.entries.length); place++) {
      const scene = sceneAt(record, place);
      if (scene) return scene;
    }
  }
  throw new Error(`No battle from the seed ${seed} has a turn to show. Try another.`);
}
