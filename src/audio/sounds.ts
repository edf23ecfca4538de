import type { Howl } from 'howler';
import { SOUND_NAMES, type SoundName, STEADY } from './soundNames';

export type { SoundName };

const GESTURES = ['pointerdown', 'pointerup', 'keydown'];
const PITCH_SPREAD = 0.12;
/** Leaves headroom for a shot, its hit and the dice to sound together. */
const VOLUME = 0.7;

// The content security policy refuses data: URLs, so small files must not be inlined.
const URLS = import.meta.glob<string>('../../assets/sounds/*.wav', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

const sounds = new Map<SoundName, Howl>();
/** Each volume runs from 0 to 1. */
export type Mix = { muted: boolean; effects: number; ambience: number; music: number };
let mix: Mix = { muted: false, effects: 1, ambience: 0, music: 0 };

async function load() {
  const { Howl } = await import('howler');
  for (const name of SOUND_NAMES.filter((name) => `../../assets/sounds/${name}.wav` in URLS))
    sounds.set(name, new Howl({ src: URLS[`../../assets/sounds/${name}.wav`], format: ['wav'], volume: VOLUME }));
}

/** Browsers warn about audio that starts before the user has acted, and not every key or touch counts. */
function loadOnGesture() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  for (const gesture of GESTURES) removeEventListener(gesture, loadOnGesture, true);
  // The game is playable in silence.
  load().catch(() => sounds.clear());
}
for (const gesture of GESTURES) addEventListener(gesture, loadOnGesture, true);

/** `pan` runs from -1, left, to 1. A sound that has not loaded is dropped, since it would come too late. */
export function playSound(name: SoundName, pan = 0): void {
  const sound = sounds.get(name);
  if (mix.muted || sound?.state() !== 'loaded') return;
  const voice = sound.play();
  if (!STEADY.some((steady) => steady === name)) sound.rate(1 + (Math.random() - 0.5) * PITCH_SPREAD, voice);
  sound.volume(VOLUME * mix.effects ** 2, voice);
  sound.stereo(Math.max(-1, Math.min(1, pan)), voice);
}

export function setMix(wanted: Mix): void {
  mix = wanted;
  if (mix.muted) for (const sound of sounds.values()) sound.stop();
}

export const setMuted = (muted: boolean) => setMix({ ...mix, muted });
