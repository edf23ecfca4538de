import { computed, signal } from '@preact/signals';

const DEPTH = 200;

/** The earlier and later states of something that is being edited. */
export class UndoHistory<State> {
  readonly past = signal<State[]>([]);
  readonly future = signal<State[]>([]);
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);
  private run: string | undefined;

  /** Edits in a row with one `run`, such as the letters of a name, are undone together. */
  record(before: State, run?: string) {
    if (!run || run !== this.run) this.past.value = [...this.past.value.slice(1 - DEPTH), before];
    this.future.value = [];
    this.run = run;
  }

  /** Gives the state to show in place of `now`, if there is one that way. */
  travel(way: 'back' | 'forward', now: State) {
    const [from, to] = way === 'back' ? [this.past, this.future] : [this.future, this.past];
    const state = from.value.at(-1);
    if (state === undefined) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, now];
    this.run = undefined;
    return state;
  }

  forget() {
    this.past.value = [];
    this.future.value = [];
    this.run = undefined;
  }
}
