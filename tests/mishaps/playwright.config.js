import usual from '../../playwright.config.js';

export default {
  ...usual,
  testDir: '.',
  globalSetup: '../browser/buildNewBattle.js',
  outputDir: '../../test-results',
  webServer: { ...usual.webServer, cwd: '../..' },
};
