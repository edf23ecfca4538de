import { beforeEach, expect, test, vi } from 'vitest';

let entries: Record<string, string>;
let full: boolean;

/** A tab of its own, on the one store. */
async function openTab() {
  vi.resetModules();
  const { Drawing } = await import('../../../src/ui/editor/model/Drawing');
  const { Hand } = await import('../../../src/ui/editor/model/Hand');
  const { keepSketch, sketchIn } = await import('../../../src/ui/editor/model/shelf');
  const { blankSketch } = await import('../../../src/ui/editor/model/sketch');
  const { storedMaps } = await import('../../../src/storage/maps');
  const { unsavedWork } = await import('../../../src/storage/Holding');
  return {
    Hand,
    unsavedWork,
    open: (id = keepSketch(blankSketch())) => new Drawing(id),
    names: () => storedMaps().map(({ entry }) => sketchIn(entry).name),
  };
}

beforeEach(() => {
  full = false;
  entries = Object.create({
    getItem: (key) => entries[key] ?? null,
    setItem(key, value) {
      if (full) throw new Error('QuotaExceededError');
      entries[key] = value;
    },
  });
  vi.stubGlobal('localStorage', entries);
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('addEventListener', () => {});
});

test('a change is in the store before anything else can happen, and typing is undone as one', async () => {
  const drawing = (await openTab()).open();
  for (const name of ['P', 'Pi', 'Pit']) drawing.change({ name }, 'name');
  expect(Object.values(entries)).toEqual([expect.stringContaining('"name":"Pit"')]);
  drawing.undo();
  expect((await openTab()).names()).toEqual(['New map']);
  drawing.redo();
  expect(drawing.sketch.value.name).toBe('Pit');
});

test('a tab follows another, and one that had not yet heard keeps both versions', async () => {
  const [first, second] = [await openTab(), await openTab()];
  const ours = first.open();
  const theirs = second.open(ours.id);
  ours.change({ name: 'Ours' });
  theirs.follow();
  expect(theirs.sketch.value.name).toBe('Ours');
  theirs.change({ name: 'Theirs' });
  expect(first.names()).toEqual(['Theirs']);
  ours.change({ blurb: 'Late.' });
  expect(first.names().sort()).toEqual(['Ours', 'Theirs']);
});

test('what the store refuses lasts for the tab, and is saved once there is room', async () => {
  const tab = await openTab();
  const drawing = tab.open();
  full = true;
  drawing.change({ name: 'Kept' });
  expect(tab.unsavedWork.value).toMatchObject([{ kind: 'map', name: 'Kept' }]);
  expect([tab.names(), (await openTab()).names()]).toEqual([['Kept'], ['New map']]);
  full = false;
  drawing.change({ blurb: 'Room.' });
  expect([tab.unsavedWork.value, (await openTab()).names()]).toEqual([[], ['Kept']]);
});

test('a map that was refused does not overwrite what another tab has saved since', async () => {
  const [first, second] = [await openTab(), await openTab()];
  const ours = first.open();
  full = true;
  ours.change({ name: 'Ours' });
  full = false;
  second.open(ours.id).change({ name: 'Theirs' });
  await first.unsavedWork.value[0].saveAgain();
  expect(second.names().sort()).toEqual(['Ours', 'Theirs']);
});

test('more caches than a level file can hold are refused', async () => {
  const drawing = (await openTab()).open();
  const before = drawing.sketch.value;
  drawing.change({ marks: { ...before.marks, caches: [...Array(257).keys()] } });
  expect(drawing.sketch.value).toBe(before);
});

test('a quick drag leaves no gaps, stops at the edge, and is one step to undo', async () => {
  const { open, Hand } = await openTab();
  const drawing = open();
  const hand = new Hand(drawing);
  hand.pointAt(16, 5);
  hand.press();
  hand.pointAt(30, 5);
  hand.release();
  expect(drawing.file.value.storeys[0][5]).toBe('. '.repeat(16) + '.#'.repeat(4));
  expect(drawing.history.past.value).toHaveLength(1);
});
