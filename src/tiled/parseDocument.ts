import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError } from '../content/inputError';
import { parseJson } from '../content/json';
import { MAX_NESTING, nestedTooDeeply } from '../content/jsonShape';
import { MAX_MAP_CELLS } from './map';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const elementsIn = (parent: XmlElement) => parent.children.filter((child) => child instanceof XmlElement);
const named = (parent: XmlElement, name: string) => elementsIn(parent).filter((child) => child.name === name);

const fieldsOf = (element: XmlElement) => ({
  ...element.attributes,
  properties: named(element, 'properties')
    .flatMap((list) => named(list, 'property'))
    .map(({ attributes, text }) => ({ value: text, ...attributes })),
});

function tilesOf(data: XmlElement) {
  const { encoding = '', compression = '' } = data.attributes;
  const dataIn = (holder: XmlElement) => {
    if (!encoding) return named(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
    return encoding === 'csv' ? (holder.text.match(/[^\s,]+/g) ?? []).map(Number) : holder.text;
  };
  const chunks = named(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: dataIn(chunk) }));
  return { encoding, compression, ...(chunks.length ? { chunks } : { data: dataIn(data) }) };
}

function layersIn(parent: XmlElement): object[] {
  return elementsIn(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...fieldsOf(layer),
      ...named(layer, 'data').map(tilesOf)[0],
      type: LAYER_TYPES.get(layer.name),
      visible: layer.attributes.visible !== '0',
      objects: named(layer, 'object').map(fieldsOf),
      layers: layersIn(layer),
    }));
}

const pictured = (element: XmlElement) => ({
  ...fieldsOf(element),
  image: named(element, 'image')[0]?.attributes.source,
});

const tilesetOf = (tileset: XmlElement) => ({
  ...pictured(tileset),
  tiles: named(tileset, 'tile').map((tile) => ({ ...pictured(tile), objectgroup: named(tile, 'objectgroup')[0] })),
});

function checkNesting(element: XmlElement, depth = 1) {
  if (depth > MAX_NESTING) throw nestedTooDeeply('tags');
  for (const child of elementsIn(element)) checkNesting(child, depth + 1);
}

function fromXml(text: string) {
  const root = parseXml(text).root as XmlElement;
  checkNesting(root);
  if (root.name === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
  return {
    ...fieldsOf(root),
    type: root.name,
    infinite: root.attributes.infinite === '1',
    tilesets: named(root, 'tileset').map(tilesetOf),
    layers: layersIn(root),
  };
}

function parseEither(text: string) {
  try {
    return /^\s*</.test(text) ? fromXml(text.trim()) : parseJson(text, 1, MAX_MAP_CELLS);
  } catch (error) {
    // The library's stack runs out some thousands deep.
    if (error instanceof RangeError) throw nestedTooDeeply('tags');
    if (error instanceof XmlError) throw new InputError(`not valid XML: ${error.message.split('\n')[0]}`);
    throw error;
  }
}

/** A map or a tileset, from XML or JSON, in the shape of Tiled's JSON. */
export function parseDocument(text: string, wanted: 'map' | 'tileset'): unknown {
  const data = parseEither(text);
  const { type = wanted } = Object(data);
  if (type !== wanted) throw new InputError(`expected a Tiled ${wanted}, and found ${JSON.stringify(type)}`);
  return data;
}
