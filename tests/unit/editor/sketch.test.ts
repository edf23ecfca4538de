import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, cellsNamed } from '../../../src/board/cellNames';
import { readLevel } from '../../../src/board/level';
import { builtInLevels } from '../../../src/ruleset/catalogue';
import { atBothEnds, erased, paintAt, painted, reframed } from '../../../src/ui/editor/model/edits';
import { faultsOf } from '../../../src/ui/editor/model/faults';
import { BUILDING, FLOOR_PAINTS, MARK_PAINTS, PIECE_PAINTS } from '../../../src/ui/editor/model/paints';
import { lineOf, patchAround, rectangleOf } from '../../../src/ui/editor/model/shapes';
import { blankSketch, fileOf, MARKS, marked, readSketch } from '../../../src/ui/editor/model/sketch';

const PAINTS = [...FLOOR_PAINTS, BUILDING, ...PIECE_PAINTS, ...Object.values(MARK_PAINTS)];
const paint = (name) => PAINTS.find((each) => each.name === name);
const put = (sketch, name, area, change = painted) => change(sketch, cellsNamed(sketch.terrain, area), paint(name));
const drawn = (...strokes) => strokes.reduce((sketch, [name, area]) => put(sketch, name, area), blankSketch());
const namesOf = ({ terrain }, cells) => cells.map((cell) => cellName(terrain, cell)).join(' ');
const sorted = (cells) => cells.toSorted((a, b) => a - b);

test.each(builtInLevels())('$name is the same level after a trip through the editor', ({ value }) => {
  const { file, terrain, deployment, prize } = readLevel(fileOf(readSketch(value.file)));
  expect({ ...file, deployment: [], prize: [] }).toEqual({ ...value.file, deployment: [], prize: [] });
  expect(terrain).toEqual(value.terrain);
  expect([...deployment, prize].map(sorted)).toEqual([...value.deployment, value.prize].map(sorted));
});

test('whatever is drawn can be saved and read back, and has faults exactly when it cannot be played', () => {
  const stroke = fc.tuple(fc.constantFrom(painted, painted, erased), fc.constantFrom(...PAINTS), fc.nat(), fc.nat(399));
  const verdicts = new Set();
  const property = fc.property(fc.array(stroke, { maxLength: 6 }), (strokes) => {
    const sketch = strokes.reduce((before, [change, chosen, from, to]) => {
      const cells = rectangleOf(before.terrain, from % 400, to).slice(0, 200);
      return change(before, cells, chosen);
    }, blankSketch());
    const again = readSketch(fileOf(sketch));
    expect(again.terrain).toEqual(sketch.terrain);
    for (const mark of MARKS) expect(sorted(marked(again, mark))).toEqual(sorted(marked(sketch, mark)));
    const play = expect(() => readLevel(fileOf(sketch)));
    verdicts.add(faultsOf(sketch).length > 0);
    (faultsOf(sketch).length ? play : play.not).toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
  expect(verdicts.size).toBe(2);
});

test('a building gets a roof, and a ladder finds it; painted again, it finds the next', () => {
  const sketch = drawn(['Building', 'A5'], ['Building', 'C5'], ['Ladder', 'B5']);
  expect(fileOf(sketch).storeys.map((rows) => rows[4].slice(0, 6))).toEqual(['.#.>.#', '.   . ']);
  expect(fileOf(put(sketch, 'Ladder', 'B5')).storeys[0][4]).toMatch(/^\.#\.</);
  expect(fileOf(put(sketch, 'Building', 'A5', erased)).storeys.map((rows) => rows[4].slice(0, 2))).toEqual([
    '. ',
    '  ',
  ]);
});

test('a piece brings a floor, and open air takes its piece away', () => {
  const sketch = drawn(['Crates', 'A1'], ['Open air', 'A1:B1'], ['Door', 'B1']);
  expect(fileOf(sketch).storeys[0][0]).toMatch(/^ {2}\.D\. /);
  expect([0, 1, 7].map((cell) => paintAt(sketch, cell).name)).toEqual(['Open air', 'Door', 'Zone 2']);
});

test('checkpoints keep the order that they were placed in, and objectives that are not placed are left out', () =>
  expect(fileOf(drawn(['Checkpoint', 'K9'], ['Checkpoint', 'B2'], ['Checkpoint', 'K9:L9'])).objectives).toEqual({
    checkpoints: ['K9', 'B2', 'L9'],
  }));

test('a zone takes its cells from another, and mirrored it makes its rival', () => {
  expect(fileOf(drawn(['Zone 3', 'H1:I3'])).deployment).toEqual([['H18:M20'], ['J1:M3'], ['H1:I3']]);
  expect(fileOf(atBothEnds(painted, blankSketch(), [0], paint('Zone 3'))).deployment.slice(2)).toEqual([
    ['A1'],
    ['T20'],
  ]);
});

test('resizing carries terrain and marks along, and cuts off what no longer fits', () => {
  const file = fileOf(reframed(drawn(['Crates', 'A1']), { width: 21, dx: 1, height: 19 }));
  expect(file.deployment).toEqual([['I18:N19'], ['I1:N3']]);
  expect(file.storeys[0][0]).toBe(`. .c${'. '.repeat(19)}`);
});

test('a line joins its ends, and a fill stops at a wall', () => {
  const sketch = drawn(['Wall', 'C1:C2'], ['Wall', 'A3:B3']);
  expect(namesOf(sketch, lineOf(sketch.terrain, 0, 43))).toBe('A1 B2 C2 D3');
  expect(namesOf(sketch, sorted(patchAround(sketch.terrain, 0)))).toBe('A1 B1 A2 B2');
});

test('every fault is listed, with its cells', () => {
  const sketch = drawn(['Ladder', 'A5'], ['Wall', 'A10:T10'], ['Wall', 'I1:M3'], ['Zone 4', 'A20']);
  expect(faultsOf(sketch).map(({ reason, cells }) => [reason, namesOf(sketch, cells)])).toEqual([
    ['Zone 3 has nowhere to stand.', ''],
    ['Cell A5: the ladder has nowhere to stand at its top.', 'A5'],
    [expect.stringContaining('No path joins H1 to H18'), 'H1 H2 H3'],
  ]);
});
