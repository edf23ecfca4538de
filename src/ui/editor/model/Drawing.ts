// One map open in the editor: its edits, their undoing, and keeping it saved.
import { batch, computed, signal } from '@preact/signals';
import { MAX_AREAS } from '../../../content/level';
import { mapEntry, saveMap } from '../../../storage/maps';
import { tell } from '../../common/Toast';
import { UndoHistory } from '../../common/UndoHistory';
import { faultsOf } from './faults';
import { MARK_PAINTS } from './paints';
import { keepSketch, loadSketch } from './shelf';
import { areasOf, fileOf, MARKS, type Sketch } from './sketch';

export class Drawing {
  readonly sketch;
  readonly file = computed(() => fileOf(this.sketch.value));
  readonly faults = computed(() => faultsOf(this.sketch.value));
  readonly history = new UndoHistory<Sketch>();
  /** The save that this tab last read or wrote. */
  private entry;

  constructor(readonly id: string) {
    const { entry, sketch } = loadSketch(id);
    this.entry = entry;
    this.sketch = signal(sketch);
  }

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
      this.history.record(before, run);
      this.show(sketch);
    });
  }

  undo() {
    this.travel('back');
  }

  redo() {
    this.travel('forward');
  }

  /** Takes up what another tab has saved. */
  follow() {
    if (!this.overtaken) return;
    const { entry, sketch } = loadSketch(this.id);
    this.entry = entry;
    batch(() => {
      // Undoing here would silently take back the other tab's work.
      this.history.forget();
      this.sketch.value = sketch;
    });
  }

  /** A map that another tab has deleted is simply saved again. */
  private get overtaken() {
    return (mapEntry(this.id) ?? this.entry) !== this.entry;
  }

  private travel(way: 'back' | 'forward') {
    batch(() => {
      const sketch = this.history.travel(way, this.sketch.value);
      if (sketch) this.show(sketch);
    });
  }

  private show(sketch: Sketch) {
    this.sketch.value = sketch;
    tell(undefined);
    if (this.overtaken) {
      keepSketch(loadSketch(this.id).sketch);
      tell('Another tab had changed this map. Its version is kept in Maps, beside this one.', { bad: true });
    }
    this.entry = saveMap(this.id, this.file.value);
  }
}
