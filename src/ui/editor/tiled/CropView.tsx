import { useEffect, useRef } from 'preact/hooks';
import { MAX_BOARD_SIDE } from '../../../content/level';
import { forEachTile, tileOf } from '../../../tiled/map';
import { playedLayers } from '../../../tiled/toLevel';
import { Switch } from '../../common/controls/Switch';
import { toggle } from '../keys';
import { Stepper } from '../Stepper';
import type { Importing } from './Importing';
import { colourOf } from './terrainChoices';

const MOST_DOTS = 512;
const SELECTED = 0xffc24a;

/** A dot for each cell, or for each few of a huge map, in the colour of what it will be. */
function paintOverview(canvas: HTMLCanvasElement, { foreign, terrains, selected, paved }: Importing) {
  const { map } = foreign.value;
  const { bounds } = map;
  const step = Math.ceil(Math.max(bounds.width, bounds.height) / MOST_DOTS);
  const dots = new ImageData(Math.ceil(bounds.width / step), Math.ceil(bounds.height / step));
  const pixels = new DataView(dots.data.buffer);
  const put = (dot: number, colour?: number) => colour !== undefined && pixels.setUint32(dot * 4, colour * 256 + 255);
  const empty = paved.value ? 0x1c3038 : colourOf({ floor: ' ' });
  for (let dot = 0; dot < dots.width * dots.height; dot++) put(dot, empty);
  // A floor on a higher layer does not take a piece away.
  const [floors, pieces] = (['floor', 'piece'] as const).map(
    (part) =>
      new Map(
        [...terrains.value].filter(([, terrain]) => terrain[part]).map(([tile, terrain]) => [tile, colourOf(terrain)]),
      ),
  );
  const highlights = new Map([...selected.value].map((tile) => [tile, SELECTED]));
  for (const pass of [floors, pieces, highlights].filter(({ size }) => size))
    for (const layer of playedLayers(map))
      forEachTile(layer, (value, x, y) => {
        const [column, row] = [Math.floor((x - bounds.x) / step), Math.floor((y - bounds.y) / step)];
        if (column >= 0 && column < dots.width && row >= 0 && row < dots.height)
          put(column + row * dots.width, pass.get(tileOf(value)));
      });
  Object.assign(canvas, { width: dots.width, height: dots.height }).getContext('2d')?.putImageData(dots, 0, 0);
}

export function CropView({ importing }: { importing: Importing }) {
  const { bounds } = importing.foreign.value.map;
  const [keep, paved] = [importing.keep.value, importing.paved.value];
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => paintOverview(canvas.current as HTMLCanvasElement, importing),
    [importing.terrains.value, importing.selected.value, paved],
  );
  function drag(event: PointerEvent) {
    const overview = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') overview.setPointerCapture(event.pointerId);
    if (!overview.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = overview.getBoundingClientRect();
    importing.crop({
      x: bounds.x + ((event.clientX - left) / width) * bounds.width - keep.width / 2,
      y: bounds.y + ((event.clientY - top) / height) * bounds.height - keep.height / 2,
    });
  }
  const share = (cells: number, of: number) => `${(100 * cells) / of}%`;
  const frame = {
    left: share(keep.x - bounds.x, bounds.width),
    top: share(keep.y - bounds.y, bounds.height),
    width: share(keep.width, bounds.width),
    height: share(keep.height, bounds.height),
  };
  const axes = [
    { start: 'x', side: 'width', labels: ['Left', 'Columns'] },
    { start: 'y', side: 'height', labels: ['Top', 'Rows'] },
  ] as const;
  return (
    <section aria-label="Part to keep">
      <h3>3 · Choose the part to keep</h3>
      <div class="overview-room">
        <div
          class="overview"
          style={{ '--shape': bounds.width / bounds.height }}
          onPointerDown={drag}
          onPointerMove={drag}
        >
          <canvas ref={canvas} />
          <i style={frame} />
        </div>
      </div>
      <p class="note">
        It is {bounds.width} × {bounds.height} cells.{' '}
        {Math.max(bounds.width, bounds.height) > MAX_BOARD_SIDE && `Drag the frame, up to ${MAX_BOARD_SIDE} each way.`}
      </p>
      <div class="crop-fields">
        {axes.flatMap(({ start, side, labels }) => [
          <Stepper
            key={start}
            label={labels[0]}
            value={keep[start]}
            least={bounds[start]}
            most={bounds[start] + bounds[side] - keep[side]}
            onChange={(value) => importing.crop({ [start]: value })}
          />,
          <Stepper
            key={side}
            label={labels[1]}
            value={keep[side]}
            most={Math.min(MAX_BOARD_SIDE, bounds[side])}
            onChange={(value) => importing.crop({ [side]: value })}
          />,
        ])}
      </div>
      <Switch on={paved} onChange={() => toggle(importing.paved)}>
        Empty cells are floor, not pits
      </Switch>
    </section>
  );
}
