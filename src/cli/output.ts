export const printJson = (value: unknown) => console.log(JSON.stringify(value, null, 2));

export function printTable(rows: readonly (readonly string[])[]) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows)
    console.log(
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
