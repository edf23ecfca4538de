import type { Level } from '../board/level';
import { OBJECTIVES } from '../content/level';
import { capitalised } from '../content/words';
import { COLUMNS, IMAGE_SIZE, TILE_SIZE, TILES, TILESET_IMAGE } from './tileset';
import { PRIZE_ZONE, rectangleOf } from './zones';

const TEAM_COLOURS = ['#e5484d', '#3e9bff', '#46c46b', '#c77dff'];
const PRIZE_COLOUR = '#ffd23f';
const OBJECTIVE_COLOUR = '#ff8ad0';
const SHOWN = { visible: true, opacity: 1, x: 0, y: 0 };
const TILE = { tilewidth: TILE_SIZE, tileheight: TILE_SIZE };

const propertiesOf = (values: Record<string, string | number>) =>
  Object.entries(values).map(([name, value]) => ({ name, type: typeof value === 'number' ? 'int' : 'string', value }));

const TILESET = {
  firstgid: 1,
  name: 'Hive Ulysses',
  ...TILE,
  tilecount: TILES.length,
  columns: COLUMNS,
  margin: 0,
  spacing: 0,
  image: TILESET_IMAGE,
  imagewidth: IMAGE_SIZE.width,
  imageheight: IMAGE_SIZE.height,
  tiles: TILES.map(({ part, symbol, name }, id) => ({ id, type: name, properties: propertiesOf({ [part]: symbol }) })),
};

/** A map need not be fit to play to be exported. */
export type Drawn = Pick<Level, 'file' | 'terrain'>;

/** A level in the shape of Tiled's JSON. */
export function mapFromLevel({ file, terrain }: Drawn) {
  const { width, height } = terrain;
  const { format, version, name, blurb, theme } = file;
  let nextlayerid = 1;
  let nextobjectid = 1;

  const tileLayer = (storey: number, part: string, symbols: string) => ({
    type: 'tilelayer' as const,
    id: nextlayerid++,
    name: `${storey ? `Level ${storey}` : 'Ground'} ${part}s`,
    ...SHOWN,
    // So that the storey below shows through.
    opacity: storey ? 0.75 : 1,
    width,
    height,
    properties: propertiesOf({ storey }),
    data: Array.from(
      symbols.slice(storey * width * height, (storey + 1) * width * height),
      (symbol) => TILES.findIndex((tile) => tile.part === part && tile.symbol === symbol) + 1,
    ),
  });

  const rectangle = (area: string) => {
    const { storeys, ...box } = rectangleOf(terrain, area);
    const pixels = Object.fromEntries(Object.entries(box).map(([side, cells]) => [side, cells * TILE_SIZE]));
    return { id: nextobjectid++, name: area, ...pixels, visible: true, rotation: 0, properties: propertiesOf(storeys) };
  };

  const zoneLayer = (name: string, zone: string | number, color: string, areas: readonly string[]) => ({
    type: 'objectgroup' as const,
    id: nextlayerid++,
    name,
    color,
    ...SHOWN,
    properties: propertiesOf({ zone }),
    objects: areas.map(rectangle),
  });

  const layers = [
    ...file.storeys.flatMap((_, storey) => [
      tileLayer(storey, 'floor', terrain.floors),
      tileLayer(storey, 'piece', terrain.pieces),
    ]),
    ...file.deployment.map((areas, team) => zoneLayer(`Team ${team + 1}`, team + 1, TEAM_COLOURS[team], areas)),
    zoneLayer('Prize ground', PRIZE_ZONE, PRIZE_COLOUR, file.prize),
    ...OBJECTIVES.map((kind) => zoneLayer(capitalised(kind), kind, OBJECTIVE_COLOUR, file.objectives?.[kind] ?? [])),
  ];
  return {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    backgroundcolor: '#0d1012',
    width,
    height,
    ...TILE,
    nextlayerid,
    nextobjectid,
    properties: propertiesOf({ format, version, name, blurb, theme }),
    tilesets: [TILESET],
    layers,
  };
}
