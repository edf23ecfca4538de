// One gang open in the builder: its edits, their undoing, and keeping it saved.
import { batch, computed, signal } from '@preact/signals';
import {
  type FighterFile,
  fighterFileSchema,
  type GangFile,
  gangFileSchema,
  MAX_FIGHTERS,
} from '../../../content/gang';
import { InputError } from '../../../content/inputError';
import { parse } from '../../../content/parse';
import { leaveParting, type StoredGang, saveGang, storedGang } from '../../../storage/gangs';
import { tell } from '../../common/Toast';
import { UndoHistory } from '../../common/UndoHistory';
import { keepGang, loadGang } from './shelf';

const detailsSchema = gangFileSchema.omit({ fighters: true });

interface Moment {
  gang: GangFile;
  place: number;
}

interface EditOptions {
  /** Edits in a row with one key, such as the letters of a name, are undone together. */
  run?: string;
  /** What to tell the player, beside a button that undoes it. */
  news?: string;
  place?: number;
}

export type Mishap = { kind: 'deleted' } | { kind: 'overtaken'; copy: { id: string; name: string } };

export class Editor {
  readonly id;
  readonly gang;
  readonly place = signal(0);
  readonly fighter = computed((): FighterFile | undefined => this.gang.value.fighters[this.place.value]);
  readonly history = new UndoHistory<Moment>();
  readonly mishap = signal<Mishap | undefined>(undefined);
  private stored;
  /** When the latest save was begun. */
  private attempted = 0;
  /** Reads and writes take turns. */
  private queue = Promise.resolve();

  /** With `keep`, each edit goes there and not to the library. */
  constructor(
    stored: StoredGang,
    private readonly keep?: (gang: GangFile) => void,
  ) {
    this.stored = stored;
    this.id = stored.id;
    this.gang = signal(stored.file);
  }

  change(update: Partial<GangFile>, { run, news, place = this.place.value }: EditOptions = {}) {
    const { fighters, ...details } = { ...this.gang.value, ...update };
    if (fighters.length > MAX_FIGHTERS) return this.refuse(`a gang has ${MAX_FIGHTERS} fighters at most`);
    try {
      parse(detailsSchema, details);
      for (const file of fighters) if (!this.gang.value.fighters.includes(file)) parse(fighterFileSchema, file);
    } catch (error) {
      if (error instanceof InputError) return this.refuse(error.message);
      throw error;
    }
    batch(() => {
      this.history.record(this.now(), run);
      this.show({ gang: { ...details, fighters }, place });
      if (news) tell(news, { undo: () => this.undo() });
    });
    return true;
  }

  replaceFighter(fighter: FighterFile, options: EditOptions = {}) {
    const place = this.place.value;
    const run = options.run && `${place} ${options.run}`;
    return this.change({ fighters: this.gang.value.fighters.with(place, fighter) }, { ...options, run });
  }

  changeFighter(update: Partial<FighterFile>, options?: EditOptions) {
    return this.replaceFighter({ ...this.gang.value.fighters[this.place.value], ...update }, options);
  }

  undo() {
    this.travel('back');
  }

  redo() {
    this.travel('forward');
  }

  /** Once every edit so far has been saved. */
  settled = () => this.queue;

  /** Takes up what another tab has saved. */
  follow() {
    this.queue = this.queue
      .then(async () => {
        const stored = await storedGang(this.id);
        if (!stored) this.mishap.value = { kind: 'deleted' };
        else if (this.mishap.value?.kind === 'deleted') this.mishap.value = undefined;
        if (!stored || (stored.revision === this.stored.revision && stored.savedAt === this.stored.savedAt)) return;
        const theirs = await loadGang(this.id);
        // An edit made meanwhile is waiting its turn, and will find that it was overtaken.
        if (this.gang.value === this.stored.file) this.adopt(theirs);
      })
      .catch((error) => tell(error.message, { bad: true }));
  }

  private refuse(cause: string) {
    tell(`That change was not made: ${cause}.`, { bad: true });
    return false;
  }

  private now = (): Moment => ({ gang: this.gang.value, place: this.place.value });

  private travel(way: 'back' | 'forward') {
    batch(() => {
      const moment = this.history.travel(way, this.now());
      if (moment) this.show(moment);
    });
  }

  private show({ gang, place }: Moment) {
    this.gang.value = gang;
    this.place.value = Math.max(0, Math.min(place, gang.fighters.length - 1));
    // An older notice's button would now undo something else.
    tell(undefined);
    if (this.keep) return this.keep(gang);
    // The save may have to wait behind a slow read, so the edit is guarded from now.
    addEventListener('pagehide', this.part);
    this.queue = this.queue
      .then(() => this.save())
      .catch((error) => tell(error.message, { bad: true }))
      .then(() => {
        if (this.gang.value === this.stored.file) removeEventListener('pagehide', this.part);
      });
  }

  private adopt(theirs: StoredGang) {
    this.stored = theirs;
    batch(() => {
      // Undoing here would silently take back the other tab's work.
      this.history.forget();
      this.show({ gang: theirs.file, place: this.place.value });
    });
  }

  /** The page is closing with edits that have yet to be saved. */
  private part = () => {
    const { id, revision, savedAt } = this.stored;
    const gang = { id, revision: revision + 2, savedAt: Date.now(), file: this.gang.value };
    leaveParting({ gang, follows: [savedAt, this.attempted] });
  };

  private async save() {
    const file = this.gang.value;
    if (file === this.stored.file) return;
    const next = { id: this.id, revision: this.stored.revision + 1, savedAt: Date.now(), file };
    this.attempted = next.savedAt;
    const outcome = await saveGang(next);
    if (outcome === 'kept') {
      this.stored = next;
      if (this.mishap.value?.kind !== 'overtaken') this.mishap.value = undefined;
    } else {
      const theirs = await loadGang(this.id);
      const ours = this.gang.value;
      this.adopt(theirs);
      this.mishap.value = { kind: 'overtaken', copy: await keepGang(ours) };
    }
  }
}
