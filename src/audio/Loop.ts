import { Howl } from 'howler';

const FADE_IN_MS = 2500;
const CHANGE_MS = 150;

/** A sound that repeats for ever. Its file is fetched when it is first turned up. */
export class Loop {
  private howl?: Howl;
  private voice?: number;
  private volume = 0;

  /**
   * `cycle` is the start and length, in milliseconds, of the part of the file that repeats. The loop starts at the
   * first `setVolume` after `onLoad`.
   */
  constructor(
    private readonly src: string,
    private readonly cycle: number[],
    private readonly onLoad: () => void,
  ) {}

  setVolume(volume: number, milliseconds = CHANGE_MS) {
    if (volume === this.volume) return;
    const [start, length] = this.cycle;
    this.howl ??= new Howl({ src: this.src, sprite: { cycle: [start, length, true] }, volume: 0, onload: this.onLoad });
    if (this.howl.state() !== 'loaded') return;
    const starting = this.voice === undefined;
    this.voice ??= this.howl.play('cycle');
    this.howl.fade(this.howl.volume(), volume, starting ? FADE_IN_MS : milliseconds);
    this.volume = volume;
  }
}
