// Every command of the built command line, with its usual data and with ten times as much. Times include start-up.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { median, timed } from '../figures';
import { filesFor } from '../tenfold/files';
import { rowsOf, TENFOLD, USUAL } from '../tenfold/scales';

/** In milliseconds. */
const PROMPT = 1000;
const RUNS = 3;

const SIM = ['sim', '--gang', 'crimson-vipers', '--gang', 'bloody-fang'];

/** Each is its name, its size and its arguments. */
function answersAt(files, { board, cells, weeks, entries, cases }) {
  const [fight, pack] = [`${board.fighters} a side, ${cells}`, `Pack of ${4 * entries}`];
  const replay = files['replay.json'];
  return [
    ['odds', `${cases} cases`, 'odds', files['cases.json']],
    ['list', pack, 'list', 'profiles', '--pack', files['pack.json']],
    ['check, sheets', `${board.fighters} fighters`, 'check', files['sheets.txt']],
    ['check, a gang', `${board.fighters} fighters`, 'check', files['gang.json']],
    ['check, a pack', pack, 'check', files['pack.json']],
    ['check, a level', cells, 'check', files['level.json']],
    ['check, a Tiled map', cells, 'check', files['level.tmx']],
    ['check, a replay', fight, 'check', replay],
    ['replay verify', fight, 'replay', 'verify', replay],
    ['replay report', fight, 'replay', 'report', replay],
    ['replay report --for', fight, 'replay', 'report', replay, '--for', '1'],
    ['campaign report', `${weeks} weeks`, 'campaign', 'report', files['campaign.json'], '--for', 'gm'],
    ['tiled export', cells, 'tiled', 'export', files['level.json'], join('dist', 'bench', 'level.tmx'), '--force'],
    ['tiled import', cells, 'tiled', 'import', files['level.tmx']],
  ];
}

/** The computer's own campaigns end within a year or so, so the longer one is ten times a short one. */
const jobsAt = (files, { weeks, cases }, seed) => [
  ['check, a campaign with replays', `${weeks} weeks`, 'check', files['campaign.json']],
  ['sim', `${cases} battles`, ...SIM, '--battles', cases, '--seed', seed],
  ['campaign', `${weeks / 10} weeks`, 'campaign', '--weeks', weeks / 10, '--seed', seed],
];

const WITHOUT_DATA = [
  ['--help', '', '--help'],
  ['list, every book', '', 'list', 'weapons'],
];

const timing =
  (runs, limit) =>
  ([name, size, ...given]) => {
    const run = () => execFileSync(process.execPath, ['dist/cli/ulysses.js', ...given], { maxBuffer: 1e8 });
    return { work: `ulysses ${name}`, size, limit, ms: median(Array.from({ length: runs }, () => timed(run))) };
  };

async function timingsAt(scale, seed) {
  const files = await filesFor(scale, seed);
  return [...answersAt(files, scale).map(timing(RUNS, PROMPT)), ...jobsAt(files, scale, seed).map(timing(1))];
}

export const measure = async ({ seed }) =>
  rowsOf(
    [...WITHOUT_DATA.map(timing(RUNS, PROMPT)), ...(await timingsAt(USUAL, seed))],
    await timingsAt(TENFOLD, seed),
  );
