import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { AWKWARD, packOf } from '../fixtures/awkwardText.js';
import { test, upload } from './fixtures.js';

const [HTML, BBCODE, MARKDOWN, PATTERNS, ESCAPES] = AWKWARD;
const NAMES = {
  pack: BBCODE,
  gang: `../${HTML}`,
  fighter: '__proto__',
  role: MARKDOWN,
  weapon: 'Constructor',
  ammo: 'valueOf',
  armour: 'constructor',
  gear: PATTERNS,
  skill: 'constructor',
  profile: 'toString',
};

// The fixture fails a test on any error, any breach of the policy, and any request that leaves the host.
test('awkward names stay text from a pack to the builder, a file and a battle', async ({ page, player }) => {
  const pack = packOf((thing) => NAMES[thing] ?? ESCAPES);
  const expectNoMarkup = () => expect(page.locator('img[src=x], [href*="a.example"], body script')).toHaveCount(0);
  await page.goto('#/gangs');
  const fighters = [{ ...pack.gangs[0].fighters[0], stats: pack.profiles[0].stats }];
  const gang = { format: 'hive-ulysses-gang', version: 1, name: NAMES.gang, books: [NAMES.pack], fighters };
  const picker = page.locator('input[type=file]').last();
  await picker.setInputFiles(upload('pack.json', pack));
  await expect(page.getByRole('heading', { name: NAMES.pack })).toBeVisible();
  await picker.setInputFiles(upload('gang.json', gang));
  await page.getByRole('link', { name: NAMES.gang }).first().click();
  await expect(page.getByText(NAMES.gear).first()).toBeVisible();
  await expectNoMarkup();

  await page.getByRole('button', { name: 'Share' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: /file/ }).click()]);
  expect(file.suggestedFilename()).toBe('script-img-src-x-onerror-alert-1.json');
  expect(JSON.parse(readFileSync(await file.path())).name).toBe(NAMES.gang);

  const query = { books: `${BBCODE},dark-millennium`, gangs: NAMES.gang, seed: HTML, level: 'hab-stack' };
  await page.goto(`#/quick?${new URLSearchParams(query)}`);
  await expect(player.card.getByRole('heading')).toHaveText(NAMES.fighter);
  await expect(player.card).toContainText(NAMES.role);
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText(NAMES.gang);
  await expectNoMarkup();
});

test('the page runs no script and takes no style but its own files', async ({ page }) => {
  await page.goto('#/settings');
  await page.evaluate(() => {
    window.refused = [];
    addEventListener('securitypolicyviolation', ({ effectiveDirective }) => window.refused.push(effectiveDirective));
    document.body.append(
      document
        .createRange()
        .createContextualFragment(
          '<script>window.ran = true</script><style>p{}</style><base href="x/"><iframe src="./"></iframe><object data="./"></object>',
        ),
    );
    setTimeout('window.ran = true');
  });
  await expect
    .poll(() => page.evaluate(() => [...new Set(window.refused)].sort()))
    .toEqual(['base-uri', 'frame-src', 'object-src', 'script-src', 'script-src-elem', 'style-src-elem']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(await (await page.request.get('replay-page.txt')).text()).toMatch(
    /content="default-src 'none'; script-src 'sha256-[^']+'; style-src 'sha256-[^']+';/,
  );
});
