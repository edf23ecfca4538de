import { UNPRINTABLE } from '../content/unprintable';

/** Spells out whatever a terminal would obey, in a way that leaves JSON with the same meaning. */
const inert = (text: string) =>
  text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const print = (text: string) => console.log(inert(text));
export const printError = (text: string) => console.error(inert(`error: ${text}`));
export const printJson = (value: unknown) => print(JSON.stringify(value, null, 2));

export function printTable(rows: readonly (readonly string[])[]) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows)
    print(
      row
        .map((text, column) => text.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
}

export const exactPercent = (share: number) => `${(share * 100).toFixed(1)}%`;

/** Shown only on a terminal, and wiped when the work is done. */
export function showProgress(done: number, total: number, things: string) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? `${done} of ${total} ${things}` : ''}`);
}
