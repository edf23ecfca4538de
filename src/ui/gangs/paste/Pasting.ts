// What has been pasted and answered, and what comes of it.
import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Stats } from '../../../content/gang';
import { InputError } from '../../../content/inputError';
import { checkFileSize } from '../../../content/json';
import { type Answers, fighterOf, type Post, type Reading } from '../../../gang/sheets/readSheets';

export class Pasting<Read extends Post = Post> {
  readonly text = signal('');
  readonly fileFault = signal('');
  /** The item or skill chosen for each unknown name. */
  readonly meanings = signal<ReadonlyMap<string, string>>(new Map());
  readonly stats = signal<ReadonlyMap<string, Partial<Stats>>>(new Map());
  private readonly profiles = signal<ReadonlyMap<string, string>>(new Map());
  readonly carried = signal<ReadonlyMap<string, readonly string[]>>(new Map());
  private readonly ticks = signal<ReadonlyMap<string, boolean>>(new Map());

  constructor(private readonly read: (text: string, answers?: Answers) => Read) {}

  readonly post = computed((): Read & { fault?: string } => {
    try {
      return this.read(this.text.value, {
        meanings: this.meanings.value,
        stats: this.stats.value,
        profiles: this.profiles.value,
        carried: this.carried.value,
      });
    } catch (error) {
      if (error instanceof InputError) return { ...this.read(''), fault: error.message };
      throw error;
    }
  });
  readonly wanted = computed(() => this.post.value.readings.filter((reading) => this.isWanted(reading)));
  readonly fighters = computed(() => this.wanted.value.flatMap((reading) => fighterOf(reading) ?? []));

  /** All that its reader has put in. */
  get given(): Record<string, Signal<unknown>> {
    const { text, meanings, stats, profiles, carried, ticks } = this;
    return { text, meanings, stats, profiles, carried, ticks };
  }

  isWanted({ key, quoted }: Reading) {
    return this.ticks.value.get(key) ?? !quoted;
  }

  want({ key }: Reading, wanted: boolean) {
    this.ticks.value = new Map(this.ticks.value).set(key, wanted);
  }

  /** With no `meant`, the name goes back to being a note. */
  mean(typed: string, meant?: string) {
    const meanings = new Map(this.meanings.value);
    if (meant) meanings.set(typed, meant);
    else meanings.delete(typed);
    this.meanings.value = meanings;
  }

  give({ key }: Reading, stats: Partial<Stats>) {
    this.stats.value = new Map(this.stats.value).set(key, { ...this.stats.value.get(key), ...stats });
  }

  /** `profile` is an id, or '' for none. */
  hire({ key }: Reading, profile: string) {
    this.profiles.value = new Map(this.profiles.value).set(key, profile);
  }

  carry({ key }: Reading, typed: string, carried: boolean) {
    const others = (this.carried.value.get(key) ?? []).filter((other) => other !== typed);
    this.carried.value = new Map(this.carried.value).set(key, carried ? [...others, typed] : others);
  }

  clear() {
    batch(() => {
      this.type('');
      this.meanings.value = new Map();
      this.stats.value = new Map();
      this.profiles.value = new Map();
      this.carried.value = new Map();
      this.ticks.value = new Map();
    });
  }

  type(text: string) {
    this.fileFault.value = '';
    this.text.value = text;
  }

  /** Files are added after what is there, so that nothing typed is lost. */
  async open(files: readonly File[]) {
    for (const file of files) {
      try {
        checkFileSize(file.size);
        const text = await file.text();
        this.read(text);
        this.type([this.text.value.trimEnd(), text].filter(Boolean).join('\n\n----------\n\n'));
      } catch (error) {
        this.fileFault.value = `${file.name}: ${(error as Error).message}`;
        return;
      }
    }
  }
}
