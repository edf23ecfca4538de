import type { Campaign } from '../campaign/state/campaign';
import { InputError, within } from '../content/inputError';
import { parseJson } from '../content/json';
import { type Named, nameKey } from '../content/names';
import { MAX_CAMPAIGN_MEGABYTES, readCampaignAlone } from '../match/campaign/campaignFile';
import type { Reader } from '../present/campaign/reader';
import { weekReportText, weekToReport } from '../present/campaign/weekReport';
import { print, printJson } from './output';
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

/** There are few enough to list them all. */
function readerNamed(campaign: Campaign, wanted: string) {
  const readers = readersOf(campaign);
  const found = readers.find(({ id, name }) => [id, name].some((each) => nameKey(each) === nameKey(wanted)));
  const names = readers.map(({ name }) => JSON.stringify(name)).join(', ');
  if (!found) throw new InputError(`there is no audience called ${JSON.stringify(wanted)}; try ${names}`);
  return found.reader;
}

export async function reportCampaign(path: string, { dice, sheets, json, ...asked }: ReportOptions) {
  const format = formatNamed(asked.format);
  const data = within(path, () => parseJson(readText(path, MAX_CAMPAIGN_MEGABYTES)));
  const game = await readCampaignAlone(path, data);
  const week = asked.week ?? weekToReport(game.campaign);
  const text = within(path, () => {
    return weekReportText(game, { week, reader: readerNamed(game.campaign, asked.for), dice, sheets }, format);
  });
  if (json) printJson({ format, week, characters: text.length, text });
  else print(text.trimEnd());
}
