import { Howl } from 'howler';
import src from '../../assets/sounds/effects.mp3';
import { effects } from '../../assets/sounds/sprites.json';
import { nextTake } from './takes';

export type SoundName = keyof typeof effects;

const VOICES = 20;
const PITCH_SPREAD = { tuned: 0.01, untuned: 0.12 };
/** Repeats closer than this blur into one louder sound. */
const REPEAT_MS = 30;
/** Howler takes a pan of exactly 0 to mean none, and swaps in a 3D panner. */
const CENTRE = 0.001;

const sprite = Object.fromEntries(
  Object.entries(effects).flatMap(([name, { takes }]) =>
    takes.map(([start, length], take): [string, [number, number]] => [`${name} ${take}`, [start, length]]),
  ),
);
const newVoice = () => new Howl({ src, sprite });

/**
 * Howler restarts a sound that is panned once it is playing, and panning beforehand moves all of that Howl's sounds.
 * So each sound gets a Howl to itself, from a pool that shares one decoded file.
 */
export class Effects {
  /** Longest unused first. */
  private voices: Howl[] = [];
  private readonly last = new Map<SoundName, { take: number; at: number }>();

  /** The file could not be fetched or decoded. */
  failed = false;

  /** `onSettled` is called when the file has loaded, or failed to. */
  constructor(onSettled: () => void) {
    const first = newVoice();
    first
      .once('loaderror', () => {
        this.failed = true;
        first.unload();
        onSettled();
      })
      .once('load', () => {
        this.voices = Array.from({ length: VOICES }, newVoice);
        // Panning makes a voice's panner, which would otherwise be made in mid-battle.
        for (const voice of this.voices) voice.stereo(CENTRE);
        onSettled();
      });
  }

  /** Gives the sound's length in milliseconds, or 0 if it was dropped. One that waited would come too late. */
  play(name: SoundName, pan: number, volume: number): number {
    const voice = this.voices.find((voice) => !voice.playing());
    const last = this.last.get(name);
    const at = performance.now();
    if (!voice || (last && at - last.at < REPEAT_MS)) return 0;
    const { takes, tuned } = effects[name];
    const take = nextTake(takes.length, last?.take, Math.random());
    this.last.set(name, { take, at });
    this.voices = [...this.voices.filter((other) => other !== voice), voice];
    voice.volume(volume);
    voice.stereo(Math.max(-1, Math.min(1, pan)) || CENTRE);
    voice.play(`${name} ${take}`);
    voice.rate(1 + (Math.random() - 0.5) * PITCH_SPREAD[tuned ? 'tuned' : 'untuned']);
    return takes[take][1];
  }

  setVolume(volume: number) {
    for (const voice of this.voices) if (voice.playing()) voice.volume(volume);
  }

  stop() {
    for (const voice of this.voices) voice.stop();
  }
}
