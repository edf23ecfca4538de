// An ordinary Firefox is driven over WebDriver BiDi, by an earlier Playwright: later ones send a command that ESR lacks.
import { test as base, expect } from '@playwright/test';
import { firefox } from 'playwright-for-firefox';
import { onPath } from '../../scripts/chromium.js';
import { Player } from '../browser/player.js';

const executablePath = process.env.FIREFOX_PATH ?? onPath(['firefox-esr', 'firefox', 'firefox.exe']);
if (!executablePath) throw new Error('No Firefox was found. Install one, or set FIREFOX_PATH.');

const PATIENCE_MS = 120_000;

/** Playwright's own preferences already turn off updates, telemetry and safe browsing. */
const NO_BACKGROUND_TRAFFIC = {
  'app.normandy.enabled': false,
  'browser.newtabpage.activity-stream.feeds.topsites': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'messaging-system.rsexperimentloader.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

const FIREFOX = {
  channel: 'moz-firefox',
  executablePath,
  firefoxUserPrefs: { ...NO_BACKGROUND_TRAFFIC, 'ui.prefersReducedMotion': 1 },
  // A release of Firefox heeds `services.settings.server` only with this.
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
};

export const test = base.extend({
  firefox: [
    async ({ headless }, use) => {
      const browser = await firefox.launch({ ...FIREFOX, headless });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  /** Somebody playing in Firefox. Any error in their page fails the test. */
  fox: async ({ firefox, baseURL, viewport }, use) => {
    const context = await firefox.newContext({ baseURL, viewport });
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    // Firefox would run `Player.prefer` in blank pages too, which have no storage.
    await page.goto('sw.js');
    await page.evaluate(() => localStorage.setItem('hive-ulysses-settings', '{ "speed": "Instant" }'));
    const faults = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await use(new Player(page));
    await context.close();
    expect(faults).toEqual([]);
  },
});
