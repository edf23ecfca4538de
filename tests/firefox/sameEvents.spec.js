import { expect } from '@playwright/test';
import { Player } from '../browser/player.js';
import { test } from './fixtures.js';

const SEED = process.env.SEED ?? 'two browsers';
const BATTLES = {
  'the core rules': 'level=sump-outfall',
  'a raid by night on a generated map': 'level=random&scenario=raid&conditions=night&wanderers',
  'Necro ’99': 'books=necro-99&gangs=hot-lead,pyre-kin',
  'Dark Millennium': 'books=dark-millennium&gangs=chaos-coven,eldar-outcasts',
  Malice: 'books=malice&gangs=sappers,pit-fighters',
  'all three books': 'books=malice,necro-99,dark-millennium&gangs=orks,arbites',
};

/** Runs in the page. Gives the stored battle once it is over. */
async function finishedRecord() {
  const answer = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const database = await answer(indexedDB.open('hive-ulysses'));
  const [record] = await answer(database.transaction('records').objectStore('records').getAll());
  database.close();
  return record.entries.at(-1).events.at(-1)?.type === 'battleEnded' && JSON.stringify(record);
}

async function watch({ page, result }, query) {
  await page.goto(`./#/quick?watch&seed=${SEED}&${query}`);
  await result.waitFor({ timeout: 0 });
  await expect.poll(() => page.evaluate(finishedRecord)).toBeTruthy();
  const record = JSON.parse(await page.evaluate(finishedRecord));
  await page.close();
  return record;
}

for (const [name, query] of Object.entries(BATTLES)) {
  test(`${name}: Firefox and Chromium store the same battle`, async ({ fox, page }) => {
    const inFirefox = await watch(fox, query);
    const player = new Player(page);
    await player.prefer({ speed: 'Instant' });
    expect(inFirefox).toEqual(await watch(player, query));
    const events = inFirefox.entries.flatMap((entry) => entry.events);
    expect(events.filter(({ type }) => type === 'rolled').length).toBeGreaterThan(20);
    console.log(`${name}: ${events.length} events`);
  });
}
