import { Howl } from 'howler';

const FADE_IN_MS = 2500;
const CHANGE_MS = 150;

/** A sound that repeats for ever. Its file is fetched when it is first turned up. */
export class Loop {
  private howl?: Howl;
  private voice?: number;
  private volume = 0;
  /** The file could not be fetched or decoded. Clearing this asks for it again. */
  failed = false;

  /**
   * `cycle` is the start and length, in milliseconds, of the part of the file that repeats. The loop starts at the
   * first `setVolume` after `onSettled`, which is also called if the file fails.
   */
  constructor(
    private readonly src: string,
    private readonly cycle: number[],
    private readonly onSettled: () => void,
  ) {}

  setVolume(volume: number, milliseconds = CHANGE_MS) {
    if (volume === this.volume || this.failed) return;
    const [start, length] = this.cycle;
    this.howl ??= new Howl({
      src: this.src,
      sprite: { cycle: [start, length, true] },
      volume: 0,
      onload: this.onSettled,
      onloaderror: this.fail,
    });
    if (this.howl.state() !== 'loaded') return;
    const starting = this.voice === undefined;
    this.voice ??= this.howl.play('cycle');
    this.howl.fade(this.howl.volume(), volume, starting ? FADE_IN_MS : milliseconds);
    this.volume = volume;
  }

  private fail = () => {
    this.failed = true;
    this.howl?.unload();
    this.howl = undefined;
    this.onSettled();
  };
}
