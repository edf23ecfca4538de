// One map open in the editor: its edits, their undoing, and keeping it saved.
import { batch, computed, signal } from '@preact/signals';
import { MAX_AREAS } from '../../../content/level';
import { mapEntry, saveMap } from '../../../storage/maps';
import { tell } from '../../common/Toast';
import { faultsOf } from './faults';
import { MARK_PAINTS } from './paints';
import { keepSketch, loadSketch } from './shelf';
import { areasOf, fileOf, MARKS, type Sketch } from './sketch';

const UNDO_DEPTH = 200;

export class Drawing {
  readonly sketch;
  readonly file = computed(() => fileOf(this.sketch.value));
  readonly faults = computed(() => faultsOf(this.sketch.value));
  readonly past = signal<Sketch[]>([]);
  readonly future = signal<Sketch[]>([]);
  /** The save that this tab last read or wrote. */
  private entry;
  private run: string | undefined;

  constructor(readonly id: string) {
    const { entry, sketch } = loadSketch(id);
    this.entry = entry;
    this.sketch = signal(sketch);
  }

  /** Changes in a row with one `run`, such as the letters of a name, are undone together. */
  change(update: Partial<Sketch>, run?: string) {
    const before = this.sketch.value;
    const sketch = { ...before, ...update };
    if (JSON.stringify(sketch) === JSON.stringify(before)) return;
    const crowded = MARKS.find((mark) => areasOf(sketch, mark).length > MAX_AREAS);
    if (crowded) {
      const cause = `“${MARK_PAINTS[crowded].name}” can be in ${MAX_AREAS} places at most`;
      return tell(`That change was not made: ${cause}.`, { bad: true });
    }
    batch(() => {
      if (!run || run !== this.run) this.past.value = [...this.past.value.slice(1 - UNDO_DEPTH), before];
      this.future.value = [];
      this.show(sketch, run);
    });
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** Takes up what another tab has saved. */
  follow() {
    if (!this.overtaken) return;
    const { entry, sketch } = loadSketch(this.id);
    this.entry = entry;
    batch(() => {
      // Undoing here would silently take back the other tab's work.
      this.past.value = [];
      this.future.value = [];
      this.run = undefined;
      this.sketch.value = sketch;
    });
  }

  /** A map that another tab has deleted is simply saved again. */
  private get overtaken() {
    return (mapEntry(this.id) ?? this.entry) !== this.entry;
  }

  private travel(from: typeof this.past, to: typeof this.past) {
    const sketch = from.value.at(-1);
    if (!sketch) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.sketch.value];
      this.show(sketch);
    });
  }

  private show(sketch: Sketch, run?: string) {
    this.run = run;
    this.sketch.value = sketch;
    tell(undefined);
    if (this.overtaken) {
      keepSketch(loadSketch(this.id).sketch);
      tell('Another tab had changed this map. Its version is kept in Maps, beside this one.', { bad: true });
    }
    this.entry = saveMap(this.id, this.file.value);
  }
}
