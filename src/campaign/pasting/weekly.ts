// A weekly report may be pasted whole. Its news is full of thrones and skills, so only its last part is read.
import { nameKey } from '../../content/names';
import type { Line } from '../../gang/sheets/text/lines';
import { unshielded } from '../../gang/sheets/text/shield';

export const SHEETS = 'Sheets';

export function withoutNews(lines: Line[]) {
  const title = lines.findIndex(({ text }) => /: week \d+$/.test(unshielded(text)));
  const heading = lines.findIndex(
    ({ text, bullet }, place) => place > title && !bullet && nameKey(text) === nameKey(SHEETS),
  );
  return title < 0 || heading < 0 ? lines : lines.toSpliced(title, heading + 1 - title);
}
