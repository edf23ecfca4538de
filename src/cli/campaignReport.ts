import type { Campaign } from '../campaign/state/campaign';
import { within } from '../content/inputError';
import { parseJson } from '../content/json';
import { findNamed, type Named } from '../content/names';
import { MAX_CAMPAIGN_MEGABYTES, readCampaignFile } from '../match/campaign/campaignFile';
import type { Reader } from '../present/campaign/reader';
import { weekReportText, weekToReport } from '../present/campaign/weekReport';
import { printJson } from './output';
import { readText } from './readInput';
import { formatNamed } from './replay';

interface ReportOptions {
  format: string;
  week?: number;
  for: string;
  dice: boolean;
  sheets: boolean;
  json?: boolean;
}

const readersOf = ({ gangs }: Campaign): (Named & { reader: Reader })[] => [
  { id: 'all', name: 'everyone', reader: 'all' },
  ...gangs.map(({ id, name }) => ({ id, name, reader: { gang: id } })),
  { id: 'game-master', name: 'gm', reader: 'gm' },
];

export async function reportCampaign(path: string, { dice, sheets, json, ...asked }: ReportOptions) {
  const format = formatNamed(asked.format);
  const data = within(path, () => parseJson(readText(path, MAX_CAMPAIGN_MEGABYTES)));
  const { game } = await readCampaignFile(path, data);
  const week = asked.week ?? weekToReport(game.campaign);
  const text = within(path, () => {
    const { reader } = findNamed(readersOf(game.campaign), 'audience', asked.for);
    return weekReportText(game, { week, reader, dice, sheets }, format);
  });
  if (json) printJson({ format, week, characters: text.length, text });
  else process.stdout.write(text);
}
