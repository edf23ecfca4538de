// Everything that the rest of the game needs of sound. None of it throws or waits, so the game plays on in silence.
import ambienceFile from '../../assets/sounds/ambience.mp3';
import musicFile from '../../assets/sounds/music.mp3';
import { loops } from '../../assets/sounds/sprites.json';
import { type Warning, warn, withdraw } from '../mishaps/warnings';
import { Effects, type SoundName } from './Effects';
import { Loop } from './Loop';
import { openOutput, outputIsRunning, quietOutput, wakeOutput } from './output';

export type { SoundName };
/** Each volume runs from 0 to 1. */
export type Mix = { muted: boolean; effects: number; ambience: number; music: number };

const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];
const STINGS: SoundName[] = ['victory', 'defeat'];
const DUCK = { gain: 0.1, recoveryMs: 3000 };

/** Half the slider is 10 dB down, which sounds half as loud. */
const gainOf = (volume: number) => volume ** (5 / 3);

const ambience = new Loop(ambienceFile, loops.ambience, update);
const music = new Loop(musicFile, loops.music, update);
let effects: Effects | undefined;
let effectsAreLoading = false;
let mix: Mix = { muted: true, effects: 0, ambience: 0, music: 0 };
let userHasActed = false;
let duck: ReturnType<typeof setTimeout> | undefined;

const NO_SOUND = 'No sound';
let told = false;

/** Only once, and only to somebody who wants sound. */
function tellOfSilence(cause: string, ways?: Warning['ways']) {
  if (!told) warn({ title: NO_SOUND, text: `${cause} Everything else works as usual.`, ways });
  told = true;
}

function fetchAgain() {
  if (effects?.failed) effects = undefined;
  ambience.failed = false;
  music.failed = false;
  told = false;
  withdraw(NO_SOUND);
  update();
}
addEventListener('online', () => told && fetchAgain());

/** Brings what is heard into line with the mix and the state of the page. */
function update() {
  const silent = mix.muted || document.hidden || mix.effects + mix.ambience + mix.music === 0;
  if (silent) return quietOutput(() => effects?.stop());
  if (!userHasActed) return;
  if (!openOutput(update)) return tellOfSilence('This browser gives the game no way to play sound.');
  if (effects?.failed || ambience.failed || music.failed)
    tellOfSilence('Some of the game’s sounds could not be loaded.', { 'Try again': fetchAgain });
  wakeOutput();
  if (!effects && mix.effects > 0) {
    effectsAreLoading = true;
    effects = new Effects(() => {
      effectsAreLoading = false;
      update();
    });
  }
  effects?.setVolume(gainOf(mix.effects));
  if (effectsAreLoading || !outputIsRunning()) return;
  ambience.setVolume(gainOf(mix.ambience));
  music.setVolume(gainOf(mix.music) * (duck ? DUCK.gain : 1));
}

function onGesture() {
  // Browsers warn about audio that starts before the user has acted, and not every key or touch counts.
  userHasActed = navigator.userActivation?.hasBeenActive !== false;
  update();
}
for (const gesture of GESTURES) addEventListener(gesture, onGesture, { capture: true, passive: true });
document.addEventListener('visibilitychange', update);

function duckMusic(milliseconds: number) {
  clearTimeout(duck);
  duck = setTimeout(() => {
    duck = undefined;
    if (outputIsRunning()) music.setVolume(gainOf(mix.music), DUCK.recoveryMs);
  }, milliseconds);
  update();
}

/** `pan` runs from -1, left, to 1. */
export function playSound(name: SoundName, pan = 0): void {
  if (!outputIsRunning() || mix.effects === 0) return;
  const milliseconds = effects?.play(name, pan, gainOf(mix.effects));
  if (milliseconds && STINGS.includes(name)) duckMusic(milliseconds);
}

export function setMix(wanted: Mix): void {
  mix = wanted;
  update();
}
