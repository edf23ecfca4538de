/** Runs in the page. */
function store({ summary, record }) {
  return new Promise((stored, failed) => {
    const opening = indexedDB.open('hive-ulysses');
    opening.onerror = () => failed(opening.error);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore('summaries', { keyPath: 'id' });
      opening.result.createObjectStore('records');
    };
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(['summaries', 'records'], 'readwrite');
      transaction.objectStore('summaries').put(summary);
      transaction.objectStore('records').put(record, summary.id);
      transaction.oncomplete = () => stored();
      transaction.onabort = () => failed(transaction.error);
      opening.result.close();
    };
  });
}

/** Puts battles where the game saves them, from a blank page of its own site. */
export async function storeBattles(page, battles) {
  const blank = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };
  await page.route('**/blank', (route) => route.fulfill(blank), { times: 1 });
  await page.goto('blank');
  for (const battle of battles) await page.evaluate(store, battle);
}
