import { type Drawn, mapFromLevel } from './fromLevel';

const escaped = (value: unknown) =>
  String(typeof value === 'boolean' ? Number(value) : value).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The lines of an element. */
function tag(name: string, fields: object, children: string[] = []): string[] {
  const { properties, ...attributes } = fields as { properties?: object[] };
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  const listed = properties
    ? tag(
        'properties',
        {},
        properties.flatMap((entry) => tag('property', entry)),
      )
    : [];
  const inside = [...listed, ...children].map((line) => ` ${line}`);
  const opening = `<${name}${written.join('')}`;
  return inside.length ? [`${opening}>`, ...inside, `</${name}>`] : [`${opening}/>`];
}

function layerTag(layer: ReturnType<typeof mapFromLevel>['layers'][number]) {
  if (layer.type === 'objectgroup') {
    const { type: _, objects, ...fields } = layer;
    return tag(
      'objectgroup',
      fields,
      objects.flatMap((object) => tag('object', object)),
    );
  }
  const { type: _, data, ...fields } = layer;
  const { width, height } = fields;
  const rows = Array.from({ length: height }, (_, y) => data.slice(y * width, (y + 1) * width).join());
  return tag('layer', fields, [`<data encoding="csv">\n${rows.join(',\n')}\n</data>`]);
}

export function writeTmx(level: Drawn) {
  const { type, tilesets, layers, ...fields } = mapFromLevel(level);
  const tilesetTags = tilesets.flatMap(({ image, imagewidth, imageheight, tiles, ...tileset }) =>
    tag('tileset', tileset, [
      ...tag('image', { source: image, width: imagewidth, height: imageheight }),
      ...tiles.flatMap((tile) => tag('tile', tile)),
    ]),
  );
  const lines = tag(type, fields, [...tilesetTags, ...layers.flatMap(layerTag)]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}

export const writeTmj = (level: Drawn) => `${JSON.stringify(mapFromLevel(level))}\n`;
