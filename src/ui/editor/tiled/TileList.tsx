import { useRef, useState } from 'preact/hooks';
import { FLOORS, PIECES } from '../../../board/tiles';
import { counted } from '../../../content/words';
import { lookUpTile } from '../../../tiled/map';
import { playedLayers, type TileTerrain } from '../../../tiled/toLevel';
import { hint } from '../../common/hint';
import { planTile } from '../board/planTiles';
import { Swatch } from '../Swatch';
import type { Importing } from './Importing';
import { nameOf, TERRAIN_CHOICES } from './terrainChoices';
import { pictureOf } from './tilePictures';

const PAGE = 240;

/** A tile may declare a character that is no terrain at all. */
const planOf = ({ floor = '', piece = '' }: TileTerrain) =>
  planTile(FLOORS[floor] ? floor : piece ? '.' : ' ', PIECES[piece] ? piece : ' ');

export function TileList({ importing }: { importing: Importing }) {
  const { map } = importing.foreign.value;
  const [selected, terrains] = [importing.selected.value, importing.terrains.value];
  const [layerPlace, setLayerPlace] = useState(-1);
  const [most, setMost] = useState(PAGE);
  const lastClicked = useRef(0);
  const layers = playedLayers(map);
  const uses = importing.uses.value.filter((use) => layerPlace < 0 || use.layers.includes(layers[layerPlace]));
  const select = (tiles: Iterable<number>) => {
    importing.selected.value = new Set(tiles);
  };
  function click(place: number, range: boolean) {
    const [from, to] = [range ? lastClicked.current : place, place].sort((a, b) => a - b);
    const { tile } = uses[place];
    lastClicked.current = place;
    if (!range && selected.has(tile)) select([...selected].filter((other) => other !== tile));
    else select([...selected, ...uses.slice(from, to + 1).map((use) => use.tile)]);
  }
  return (
    <section aria-label="Tiles">
      <header>
        <h3>1 · Select tiles</h3>
        <select
          aria-label="Layer"
          onChange={({ currentTarget }) => {
            setLayerPlace(currentTarget.selectedIndex - 1);
            select([]);
          }}
        >
          <option>Every layer</option>
          {layers.map(({ name }, place) => (
            <option key={place}>{name || `Layer ${place + 1}`}</option>
          ))}
        </select>
        <button type="button" class="button" onClick={() => select(selected.size ? [] : uses.map(({ tile }) => tile))}>
          {selected.size ? 'Select none' : `Select all ${uses.length}`}
        </button>
      </header>
      <div class="tile-grid">
        {uses.slice(0, most).map(({ tile, cells }, place) => {
          const terrain = terrains.get(tile) ?? {};
          const source = lookUpTile(map, tile);
          const own = pictureOf(map, importing.pictures.value, tile);
          return (
            <button
              type="button"
              key={tile}
              aria-label={`Tile ${tile}: ${nameOf(terrain)}`}
              aria-pressed={selected.has(tile)}
              {...hint(`In ${counted(cells, 'cell')}. Shift selects a run.`, source.tile?.kind || source.tileset?.name)}
              onClick={({ shiftKey }) => click(place, shiftKey)}
            >
              {own ? <Swatch {...own} /> : <b>{tile}</b>}
              <Swatch picture={planOf(terrain)} />
              <span>{nameOf(terrain)}</span>
            </button>
          );
        })}
        {uses.length > most && (
          <button type="button" class="more" onClick={() => setMost(most + PAGE)}>
            {uses.length - most} more
          </button>
        )}
      </div>
      <h3>2 · Say what they are {selected.size > 0 && <small>{selected.size} selected</small>}</h3>
      <fieldset class="terrain-answers" aria-label="Terrain">
        {TERRAIN_CHOICES.map((choice) => (
          <button
            type="button"
            key={choice.name}
            aria-disabled={!selected.size}
            onClick={() => importing.answer(choice)}
          >
            <Swatch picture={planOf(choice)} /> {choice.name}
          </button>
        ))}
      </fieldset>
    </section>
  );
}
