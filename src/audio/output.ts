// The audio context: when it may start, when it sleeps, and what guards the speakers.
import { Howler } from 'howler';

/** Cancels the gain that the limiter adds to everything. */
const LEVEL = 0.68;
/** The time constant of going quiet and coming back, in seconds. A sudden cut would click. */
const EASE = 0.02;
const SLEEP_AFTER_MS = 250;

let context: AudioContext | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

/** Call it during a gesture, since Safari starts audio at no other time. Says whether the browser has Web Audio. */
export function openOutput(onStateChange: () => void): boolean {
  if (context) return true;
  // Howler's own versions of these replace the context, and lose track of a suspension that they did not ask for.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  // Asking for the volume makes howler create its context.
  Howler.volume();
  if (!Howler.usingWebAudio) return false;
  context = Howler.ctx;
  context.addEventListener('statechange', onStateChange);
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, ratio: 20, attack: 0, release: 0.15 });
  Howler.masterGain.disconnect();
  Howler.masterGain.connect(limiter).connect(context.destination);
  return true;
}

export const outputIsRunning = () => context?.state === 'running' && sleep === undefined;

// A refusal, as during a phone call, is tried again at the next gesture or change of state.
const shrug = () => {};

export function wakeOutput() {
  if (!context) return;
  const { gain } = Howler.masterGain;
  if (sleep) {
    clearTimeout(sleep);
    sleep = undefined;
    Howler.mute(false);
    gain.setValueAtTime(0, context.currentTime);
  }
  gain.setTargetAtTime(LEVEL, context.currentTime, EASE);
  // Howler keeps its own note of the state, and holds sounds back while that is out of date.
  if (context.state === 'running') Object.assign(Howler, { state: 'running' });
  else context.resume().catch(shrug);
}

/** Suspending saves the battery, and holds the loops where they are. */
export function quietOutput(onQuiet: () => void) {
  if (context?.state !== 'running') return;
  Howler.masterGain.gain.setTargetAtTime(0, context.currentTime, EASE);
  clearTimeout(sleep);
  sleep = setTimeout(() => {
    onQuiet();
    // After a network error howler plays a file through an audio element, which is outside the context.
    Howler.mute(true);
    context?.suspend().catch(shrug);
  }, SLEEP_AFTER_MS);
}
