// Finds a Chromium for the browser tests and the screenshots, and installs one if there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

const IDLE_FEATURES = [
  // Each new window would otherwise load these as pages of their own, for a sixth of a test's time.
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton',
  // This list replaces Playwright's, which has these.
  'AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch',
];

export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${IDLE_FEATURES.join()}`,
];

export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const installed = () => onPath(NAMES) ?? [chromium.executablePath()].find(existsSync);

function succeeds(command) {
  try {
    execSync(command, { stdio: 'inherit', timeout: 300_000 });
    return true;
  } catch {
    return false;
  }
}

export function chromiumPath() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH is ${named}, and there is no such file.`);
  if (named || installed()) return named || installed();
  if (!succeeds('npx playwright install --no-shell chromium') && process.getuid?.() === 0) {
    succeeds('apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium');
  }
  if (installed()) return installed();
  throw new Error('No Chromium was found, and none could be installed. Install one, or set CHROMIUM_PATH.');
}

export const launchChromium = () => chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
