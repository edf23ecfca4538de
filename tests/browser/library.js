// Replay files, and the library that takes them.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** Bloody Fang against the Crimson Vipers, in the first file format. */
export const oldBattle = (changes = {}) => ({
  ...JSON.parse(gunzipSync(readFileSync('tests/fixtures/battle-v1.json.gz'))),
  ...changes,
});

/** By name. A file that is not already text is written as JSON. */
export const importFiles = (page, files) =>
  page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, file]) => ({
      name,
      mimeType: name.endsWith('.html') ? 'text/html' : 'application/json',
      buffer: Buffer.from(typeof file === 'string' ? file : JSON.stringify(file)),
    })),
  );

/** The text of the file that a button saves. */
export async function savedBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}
