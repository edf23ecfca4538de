// Work that the browser has yet to store. It stays usable, outlasts a reload, and can be had as a file.
import { signal } from '@preact/signals';
import { warn } from '../mishaps/warnings';
import { draftOf, keepDraft } from './drafts';

export type WorkKind = 'battle' | 'campaign' | 'gang' | 'map' | 'pack';

/** It opens again where its kind is imported. */
export interface WorkFile {
  title: string;
  data: unknown;
}

/** `forPlayers` is there if the whole would give something away. */
export interface WorkFiles {
  whole: WorkFile;
  forPlayers?: WorkFile;
}

export interface UnsavedWork {
  kind: WorkKind;
  id: string;
  name: string;
  refusal: 'full' | 'denied';
  files(): WorkFiles | Promise<WorkFiles>;
  saveAgain(): Promise<void>;
}

interface Keeper<Value> {
  nameOf(value: Value): string;
  filesOf(value: Value, id: string): WorkFiles | Promise<WorkFiles>;
  /** It ends by releasing or refusing the value. */
  save(value: Value, id: string): unknown;
}

/** Of every kind, all that the browser has refused. */
export const unsavedWork = signal<readonly UnsavedWork[]>([]);

const holdings: Pick<Holding<unknown>, 'stow'>[] = [];

/** A write to a database is cut off as the page goes, and a draft is not. With false, the page has come back. */
export function stowHeldWork(leaving: boolean) {
  for (const holding of holdings) holding.stow(leaving);
}

export const tellOfCopy = (kind: WorkKind, name: string) =>
  warn({
    title: 'Both are kept',
    text: `Another tab changed the ${kind} “${name}” while this one could not save it. You now have both versions.`,
  });

export class Holding<Value> {
  private readonly held: Map<string, { value: Value; refusal?: UnsavedWork['refusal'] }>;
  private readonly retries = new Map<string, Promise<void>>();

  constructor(
    private readonly kind: WorkKind,
    private readonly keeper: Keeper<Value>,
  ) {
    this.held = new Map(draftOf(`unsaved-${kind}`) as never);
    this.stow(false);
    holdings.push(this);
    // The module that made this has yet to finish loading.
    queueMicrotask(() => {
      for (const id of this.ids) this.saveAgain(id);
    });
  }

  get ids() {
    return [...this.held.keys()];
  }

  get values() {
    return [...this.held.values()].map(({ value }) => value);
  }

  get = (id: string) => this.held.get(id)?.value;

  isRefused = (id: string) => Boolean(this.held.get(id)?.refusal);

  /** While it is on its way to storage. */
  hold(id: string, value: Value) {
    this.held.set(id, { ...this.held.get(id), value });
  }

  refuse(id: string, value: Value, error: unknown) {
    this.held.set(id, { value, refusal: (error as Error).name === 'QuotaExceededError' ? 'full' : 'denied' });
    this.publish();
  }

  release(id: string) {
    const wasRefused = this.isRefused(id);
    this.held.delete(id);
    if (wasRefused) this.publish();
  }

  /** It never fails: what is refused again is still held. */
  saveAgain(id: string) {
    const value = this.get(id);
    if (value === undefined) return Promise.resolve();
    const retry =
      this.retries.get(id) ??
      Promise.allSettled([this.keeper.save(value, id)]).then(() => void this.retries.delete(id));
    this.retries.set(id, retry);
    return retry;
  }

  stow(leaving: boolean) {
    keepDraft(`unsaved-${this.kind}`, leaving && this.held.size ? [...this.held] : undefined);
  }

  private publish() {
    const { kind, keeper } = this;
    const ours = [...this.held].flatMap(([id, { value, refusal }]) => {
      const ways = { files: () => keeper.filesOf(this.get(id) ?? value, id), saveAgain: () => this.saveAgain(id) };
      return refusal ? { kind, id, name: keeper.nameOf(value), refusal, ...ways } : [];
    });
    const others = unsavedWork.peek().filter((work) => work.kind !== kind);
    unsavedWork.value = [...others, ...ours].sort((a, b) => a.kind.localeCompare(b.kind));
  }
}
