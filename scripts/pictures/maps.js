// Takes the pictures in docs/maps.md from the built game's map editor.
import { openBuiltGame } from '../builtGame.js';

const { address, browser, close } = await openBuiltGame();
const page = await browser.newPage({ viewport: { width: 1600, height: 900 }, serviceWorkers: 'block' });
const library = `${address}#/maps`;
const button = (name) => page.getByRole('button', { name, exact: true });

await page.goto(library);
const starts = page.getByRole('button', { name: /^Start from (?!a random)/ });
await starts.first().waitFor();
const figures = [];
for (const name of await starts.allTextContents()) {
  await page.goto(library);
  await button(`Start from ${name}`).click();
  await button('Show the storeys above').click();
  await page.locator('.paints .baked').first().waitFor();
  await page.waitForTimeout(500);
  await page.locator('[aria-busy=false]').waitFor();
  if (name === 'Sludge Harbour') await page.screenshot({ path: 'docs/screenshots/map-editor.jpg', quality: 85 });
  const scenery = await page
    .locator('.drawing-board canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL());
  figures.push(`<figure><img src="${scenery}"><figcaption class="display">${name}</figcaption></figure>`);
}

await page.evaluate((sheet) => {
  document.body.innerHTML = sheet;
}, figures.join(''));
await page.evaluate(() => {
  const style = (selector, css) => {
    for (const element of document.querySelectorAll(selector)) element.style.cssText = css;
  };
  style('body', 'display:flex;flex-wrap:wrap;justify-content:center;padding-bottom:20px');
  style('figure', 'width:33.3%;text-align:center;font-size:22px;margin-top:24px');
  style('img', 'display:block;width:100%;aspect-ratio:3/2;object-fit:cover');
});
await page.screenshot({ path: 'docs/screenshots/maps.jpg', quality: 80, fullPage: true });

await close();
