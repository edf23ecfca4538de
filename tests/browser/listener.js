// Listens to what a page sends to the speakers.
import { expect } from '@playwright/test';
import { build } from 'vite';
import { test as base } from './fixtures.js';

export const AUDIBLE = 0.003;
export const SILENT = 0.0001;

/** Runs in the page. `tap.peaks` is the highest sample in each ear since it was last reset. */
function installTap() {
  // Requests that a service worker answered could not be watched or broken.
  delete Navigator.prototype.serviceWorker;
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  const tap = { peaks: [0, 0], played: [], fades: [], connect, start };
  window.tap = tap;
  AudioNode.prototype.connect = function (target, ...ports) {
    if (target instanceof AudioDestinationNode) {
      const { context } = this;
      const splitter = connect.call(connect.call(this, speakers(context)), context.createChannelSplitter(2));
      const ears = [0, 1].map((ear) => connect.call(splitter, new AnalyserNode(context, { fftSize: 32768 }), ear));
      const samples = new Float32Array(32768);
      let readAt = 0;
      tap.context = context;
      tap.read = () => {
        const fresh = Math.round((context.currentTime - readAt) * context.sampleRate);
        readAt = context.currentTime;
        for (const [ear, analyser] of fresh ? ears.entries() : []) {
          analyser.getFloatTimeDomainData(samples);
          for (const sample of samples.subarray(-fresh)) tap.peaks[ear] = Math.max(tap.peaks[ear], Math.abs(sample));
        }
      };
    }
    return connect.call(this, target, ...ports);
  };
  const speakers = (context) => new GainNode(context, { channelCount: 2, channelCountMode: 'explicit' });
  setInterval(() => tap.read?.(), 50);

  const ramp = AudioParam.prototype.linearRampToValueAtTime;
  AudioParam.prototype.linearRampToValueAtTime = function (to, end) {
    tap.fades.push({ to, seconds: end - tap.context.currentTime });
    return ramp.call(this, to, end);
  };
  AudioBufferSourceNode.prototype.start = function (when, offset, duration) {
    tap.played.push({ source: this, offset });
    start.call(this, when, offset, duration);
  };
}

let bundle;

class Listener {
  constructor(page) {
    this.page = page;
    this.fetched = [];
    page.on('request', (request) => this.fetched.push(...(/\w+(?=-[\w-]+\.mp3$)/.exec(request.url()) ?? [])));
  }

  /** Opens a page with nothing but the sound module, as `window.sounds`, so that a test can choose what plays. */
  async openBench(mix) {
    bundle ??= await build({
      configFile: false,
      logLevel: 'silent',
      base: '/bench/',
      build: {
        write: false,
        rolldownOptions: { input: 'src/audio/sounds.ts', preserveEntrySignatures: 'strict' },
      },
    });
    await this.page.context().route('**/bench/**', (route) => {
      const file = bundle.output.find(({ fileName }) => route.request().url().endsWith(fileName));
      if (!file) return route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' });
      return route.fulfill(
        file.code ? { contentType: 'text/javascript', body: file.code } : { body: Buffer.from(file.source) },
      );
    });
    await this.page.goto('bench/');
    await this.page.evaluate(async (file) => {
      window.sounds = await import(`/bench/${file}`);
    }, bundle.output[0].fileName);
    await this.setMix(mix);
    await this.gesture();
  }

  setMix(mix) {
    return this.page.evaluate((mix) => sounds.setMix({ muted: false, effects: 0, ambience: 0, music: 0, ...mix }), mix);
  }

  gesture() {
    return this.page.keyboard.press('F2');
  }

  /** A headless browser's tabs are never hidden. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  state() {
    return this.page.evaluate(() => tap.context?.state);
  }

  /** The peak in each ear over some seconds of the audio clock, having played `[name, pan]` for each of `effects`. */
  hear(seconds, effects = []) {
    return this.page.evaluate(
      async ([seconds, effects]) => {
        tap.read?.();
        tap.peaks = [0, 0];
        for (const effect of effects) sounds.playSound(...effect);
        const end = tap.context?.currentTime + seconds;
        do await new Promise((resolve) => setTimeout(resolve, 30));
        while (tap.context?.state === 'running' && tap.context.currentTime < end);
        tap.read?.();
        return tap.peaks;
      },
      [seconds, effects],
    );
  }

  async level(seconds = 0.2, effects = []) {
    return Math.max(...(await this.hear(seconds, effects)));
  }

  untilAudible(effects) {
    return expect.poll(() => this.level(0.2, effects), { intervals: [0] }).toBeGreaterThan(AUDIBLE);
  }

  untilSilent() {
    return expect.poll(() => this.level(), { intervals: [0] }).toBeLessThan(SILENT);
  }
}

/** Asking for `player` is what fails a test on a warning, such as the one about autoplay. */
export const test = base.extend({
  listener: async ({ page, player }, use) => {
    await page.addInitScript(installTap);
    await use(new Listener(player.page));
  },
});
