import { cellName } from '../../../board/cellNames';
import { lineFrom } from '../../../board/lineOfFire';
import { type Cell, canStand, floorAt, NOWHERE, pieceAt, type Terrain } from '../../../board/terrain';
import { COVER_NAMES } from '../../../board/tiles';
import { counted } from '../../../content/words';
import { inputKind } from '../../common/inputKind';
import { SIGHT_COLOURS } from '../board/markLooks';
import { useBench } from '../context';
import { MARK_PAINTS } from '../model/paints';
import { MARKS } from '../model/sketch';

const PROMPTS = {
  mouse: 'Drag to paint · Shift erases · right button pans',
  keys: 'Tab to the map · arrows move · Enter paints',
  touch: 'Two fingers move and zoom',
};

const coverText = (cover: number) => `${cover ? COVER_NAMES[cover] : 'no'} cover`;

function sightText(terrain: Terrain, from: Cell, to: Cell) {
  if (from === NOWHERE || from === to || !canStand(terrain, to)) return;
  const [out, back] = [lineFrom(terrain, from, to), lineFrom(terrain, to, from)];
  const eye = cellName(terrain, from);
  if (!out || !back) return `Hidden from ${eye}`;
  return `Seen from ${eye} at ${out.range} range, in ${coverText(out.cover)}; ${eye} has ${coverText(back.cover)}`;
}

export function Readout() {
  const { drawing, hand } = useBench();
  const { terrain, marks } = drawing.sketch.value;
  const [cell, probe, touched] = [hand.cursor.value, hand.probe.value, hand.touched.value];
  const facts = [
    floorAt(terrain, cell).name,
    pieceAt(terrain, cell).name,
    ...MARKS.filter((mark) => marks[mark].includes(cell)).map((mark) => MARK_PAINTS[mark].name),
    sightText(terrain, probe, cell),
    touched.length > 1 && counted(touched.length, 'cell'),
  ];
  const prompt = hand.tool.value === 'sight' ? 'Choose a cell to stand in and look from' : PROMPTS[inputKind.value];
  return (
    <footer class="readout">
      <p aria-live={inputKind.value === 'keys' ? 'polite' : 'off'}>
        {cell !== NOWHERE && (
          <>
            <b class="display">{cellName(terrain, cell)}</b> {facts.filter(Boolean).join(' · ')}
          </>
        )}
      </p>
      {probe === NOWHERE ? (
        <small>{prompt}</small>
      ) : (
        <div class="sight-key">
          {SIGHT_COLOURS.map((colour, cover) => (
            <small key={colour} style={{ '--mark': colour }}>
              {coverText(cover)}
            </small>
          ))}
          <button
            type="button"
            class="tool"
            aria-label="Hide sight"
            onClick={() => {
              hand.lookout.value = undefined;
            }}
          >
            ✕
          </button>
        </div>
      )}
    </footer>
  );
}
