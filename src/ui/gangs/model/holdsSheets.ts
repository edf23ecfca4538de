import { InputError, within } from '../../../content/inputError';
import { checkFileSize, withoutFences } from '../../../content/json';
import { readSheets } from '../../../gang/sheets/readSheets';
import { MARKET } from '../../../ruleset/profiles';

/** Whether it holds sheets, and not a gang. A file that is neither is refused. */
export async function holdsSheets(file: File) {
  within(file.name, () => checkFileSize(file.size));
  const text = await file.text();
  if (/\.json$/i.test(file.name) || /^(\{|\/[/*])/.test(withoutFences(text).trimStart())) return false;
  if (within(file.name, () => readSheets(MARKET, text)).readings.length) return true;
  throw new InputError(`${file.name}: this is not a gang file, and no character sheet was found in it`);
}
