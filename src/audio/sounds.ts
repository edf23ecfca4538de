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
let muted = false;

async function load() {
  const { Howl } = await import('howler');
  for (const name of SOUND_NAMES)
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
  if (muted || sound?.state() !== 'loaded') return;
  const voice = sound.play();
  if (!STEADY.some((steady) => steady === name)) sound.rate(1 + (Math.random() - 0.5) * PITCH_SPREAD, voice);
  sound.stereo(Math.max(-1, Math.min(1, pan)), voice);
}

export function setMuted(silent: boolean): void {
  muted = silent;
  if (muted) for (const sound of sounds.values()) sound.stop();
}
