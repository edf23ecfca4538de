// Tiled's JSON format, as far as it is read. XML is put into this shape first.
import { lineSchema, numeric } from '../content/parse';
import { z } from '../content/zod';
import { MAX_PROPERTIES, MAX_TILESETS } from './map';

const name = lineSchema.default('');
const size = numeric(z.int().min(0));
const place = z
  .preprocess((value) => (typeof value === 'string' ? Number(value) : value), z.number({ error: 'expected a number' }))
  .default(0);
const cellPlace = place.pipe(z.int());
const list = z.array(z.unknown());

const properties = z
  .array(z.object({ name: z.string(), value: z.unknown().optional() }))
  .max(MAX_PROPERTIES)
  .default([])
  .transform((entries) => Object.fromEntries(entries.map(({ name, value }) => [name, value])));

export const chunkSchema = z.object({ x: cellPlace, y: cellPlace, width: size, height: size, data: z.unknown() });

export const layerSchema = z.object({
  type: z.string(),
  name,
  visible: z.boolean().default(true),
  properties,
  encoding: z.string().default(''),
  compression: z.string().default(''),
  chunks: list.optional(),
  layers: list.default([]),
  objects: z.array(z.object({ name, x: place, y: place, width: place, height: place, properties })).default([]),
});

const image = z.string().optional();
const pixels = size.catch(0);

/** Tiled 1.9 alone wrote a tile's `type` as `class`. */
const tileSchema = z.object({
  id: size,
  properties,
  type: name,
  class: name,
  image,
  objectgroup: z.unknown().optional(),
});

export const tilesetSchema = z.object({
  name,
  image,
  tilewidth: pixels,
  tileheight: pixels,
  margin: pixels,
  spacing: pixels,
  tiles: z.array(tileSchema).default([]),
});

export const mapSchema = z.object({
  orientation: z.enum(['orthogonal', 'isometric'], 'only orthogonal and isometric maps can be read'),
  infinite: z.boolean().default(false),
  width: size,
  height: size,
  tilewidth: numeric(z.int().min(1)),
  tileheight: numeric(z.int().min(1)),
  properties,
  tilesets: z
    .array(z.looseObject({ firstgid: size, source: lineSchema.optional() }))
    .max(MAX_TILESETS)
    .default([]),
  layers: list,
});
