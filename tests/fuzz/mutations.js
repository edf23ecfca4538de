// Changes to real files: most keep their shape, so that they reach past the first check, and some are plain damage.
import { groupedBy } from '../../src/content/groupedBy';
import { remember } from '../../src/present/remember';

export const ODD_NUMBERS = [0, 1, -1, 2, 7, 13, 64, 255, 1000, 65536, 1e9, -1e9, 2 ** 53 - 1, 0.5, 1e308];
export const ODD_TEXTS = [
  ...['', ' ', '-', '0', '-1', '9D12+999999', '0D6', 'userx9+99', 'A1:BL64', 'ZZ999^9', '$&', '{name}', '"', '\\'],
  ...['constructor', '__proto__', 'toString', 'length', '[b]', '<i>', '\0', '\n', '\ud800', '💀', 'İß', '\u202e'],
  'x'.repeat(60),
  'long '.repeat(2000),
];
const ODD_VALUES = [null, true, false, [], {}, [[]], [null], { toString: 0 }];

const indexes = new WeakMap();

/** Every place in some data, by the name of its field, so that a rare field is changed as often as a common one. */
function placesIn(data) {
  const places = [];
  function visit(value, path, field) {
    if (path.length) places.push({ path, field, value });
    if (Array.isArray(value)) for (const [key, item] of value.entries()) visit(item, [...path, key], `${field}[]`);
    else if (value instanceof Object)
      for (const [key, item] of Object.entries(value))
        visit(item, [...path, key], value.type ? `${value.type}.${key}` : key);
  }
  visit(data, [], '');
  return { places, fields: [...groupedBy(places, ({ field }) => field).values()] };
}

/** Undefined takes the field out. A path that an earlier change has cut is left alone. */
function replaced(holder, [key, ...rest], value) {
  if (!(holder instanceof Object)) return holder;
  const inner = rest.length ? replaced(holder[key], rest, value) : value;
  if (!Array.isArray(holder)) return { ...holder, [key]: inner };
  return inner === undefined ? holder.toSpliced(key, 1) : holder.toSpliced(key, 1, inner);
}

function changed(chance, value, like, any) {
  const { one, below, shuffled, some } = chance;
  const ways = [like, like, () => undefined, () => one([one(ODD_VALUES), any()])];
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number')
    ways.push(
      () => one(ODD_NUMBERS),
      () => one(ODD_NUMBERS),
      () => value + one([1, -1]),
      () => below(12),
    );
  else if (typeof value === 'string')
    ways.push(
      () => one(ODD_TEXTS),
      () => mutatedText(chance, value, [], 1),
      () => value.toUpperCase(),
    );
  else if (Array.isArray(value))
    ways.push(
      () => [],
      () => shuffled(value),
      () => some(value),
      () => value.concat(like()),
      () => value.concat(Array(one([1, 1, 3, 20])).fill(one(value))),
    );
  else if (value)
    ways.push(
      () => ({ ...like(), ...value }),
      () => ({ ...value, ...like() }),
      () => ({ ...value, [one(ODD_TEXTS)]: one(Object.values(value)) }),
    );
  return one(ways)();
}

/** One of the samples with a few of its values changed, often for those that another sample has in that field. */
export function mutatedData(chance, samples) {
  const { one } = chance;
  const indexOf = (sample) => remember(indexes, sample, () => placesIn(sample));
  let data = one(samples);
  const { fields, places } = indexOf(data);
  for (let left = one([1, 1, 1, 2, 2, 4]); left; left--) {
    const group = one(fields);
    const { path, field, value } = one(group);
    const like = () => one(indexOf(one(samples)).fields.find(([other]) => other.field === field) ?? group).value;
    const other = changed(chance, value, like, () => one(places).value);
    chance.did(`${path.join('.')} (${field}) =`, other);
    data = replaced(data, path, other);
  }
  return data;
}

const noise = ({ several, below, one }) =>
  String.fromCharCode(...several(one([3, 300]), () => below(one([128, 128, 0x3000, 0x10000]))));

/** `donors` are other texts of its kind. */
export function mutatedText(chance, sample, donors = [], count = chance.one([1, 1, 2, 4, 12])) {
  const { one, below } = chance;
  let text = sample;
  for (let left = count; left; left--) {
    const pieces = [...text.matchAll(one([/\d+/g, /[\p{L}\d]+/gu, /[\p{L}\d]+/gu, /[^\p{L}\d]/gu, /.*\n?/g, /./gs]))];
    const { 0: piece, index } = one(pieces) ?? { 0: '', index: 0 };
    const borrowed = (pattern) => one(one([sample, ...donors]).match(pattern) ?? ['']);
    const other = one([
      () => '',
      () => piece.repeat(one([2, 2, 40])),
      () => one(pieces)?.[0] ?? '',
      () => one(pieces)?.[0] ?? '',
      () => `${piece} ${borrowed(/\S+/g)}`,
      () => borrowed(/[\p{L}\d]+/gu),
      () => borrowed(/.+\n?/g),
      () => String(one(ODD_NUMBERS)),
      () => one(ODD_TEXTS),
      () => noise(chance),
    ])();
    const rest = below(30) ? text.slice(index + piece.length) : '';
    if (sample.length > 100) chance.did(`at ${index}, ${JSON.stringify(piece.slice(0, 60))} =`, other);
    text = text.slice(0, index) + other + rest;
  }
  return text;
}

/** The text of a JSON file. `sealed` may mend what would otherwise give every change away, such as a checksum. */
export function mutatedFile(chance, samples, sealed = (data) => data) {
  if (chance.oneIn(40)) return noise(chance);
  if (chance.oneIn(10)) return mutatedText(chance, JSON.stringify(chance.one(samples), null, 1));
  return JSON.stringify(sealed(JSON.parse(JSON.stringify(mutatedData(chance, samples)))));
}
