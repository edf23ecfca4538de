import type { Audience } from '../battle/audience';
import { within } from '../content/inputError';
import { findNamed, type Named } from '../content/names';
import { SHEET_FORMATS } from '../gang/sheets/writeSheet';
import { marked } from '../present/report/markup';
import { reportOf } from '../present/report/report';
import { verify } from '../present/verification';
import { FORMAT_NAMES } from '../present/wording';
import { MAX_REPLAY_MEGABYTES, unedited } from '../replay/file';
import type { BattleRecord } from '../replay/record';
import { openReplay } from './openReplay';
import { print, printJson } from './output';
import { readText } from './readInput';

const replayAt = (path: string) =>
  openReplay(
    path,
    within(path, () => readText(path, MAX_REPLAY_MEGABYTES)),
  );

export async function verifyReplay(path: string, { json }: { json?: boolean }) {
  const { record, edited } = await replayAt(path);
  const verification = within(path, () => verify(record, edited));
  if (!verification.verified) process.exitCode = 1;
  if (json) printJson(verification);
  else print(`${path}: ${verification.verified ? 'verified' : 'not verified'}. ${verification.reason}`);
}

interface ReportOptions {
  format: string;
  round?: number;
  for: string;
  dice: boolean;
  json?: boolean;
}

const FORMATS = SHEET_FORMATS.map((id) => ({ id, name: id, aliases: [FORMAT_NAMES[id]] }));
export const formatNamed = (name: string) => findNamed(FORMATS, 'format', name).id;

/** Sides also go by number, in case one is called "GM". */
const audiencesOf = ({ setup }: BattleRecord): (Named & { audience: Audience })[] => [
  { id: 'all', name: 'everyone', audience: 'all' },
  ...setup.sides.map(({ name, team }, side) => ({ id: String(side + 1), name, audience: team })),
  { id: 'game-master', name: 'gm', audience: 'gm' },
];

export async function reportReplay(path: string, { round, dice, json, ...asked }: ReportOptions) {
  const format = formatNamed(asked.format);
  const replay = await replayAt(path);
  const text = within(path, () => {
    const record = unedited(replay);
    const { audience } = findNamed(audiencesOf(record), 'audience', asked.for);
    return marked(reportOf(record, { round, audience, dice }), format);
  });
  if (json) printJson({ format, round: round ?? null, characters: text.length, text });
  else print(text.trimEnd());
}
