import { Gunzip, Unzlib } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { InputError } from '../content/inputError';

/** Browsers and Node both have it. */
declare function atob(text: string): string;

type Unpacker = new (onData: (bytes: Uint8Array) => void) => { push(bytes: Uint8Array, last: boolean): void };
const UNPACKERS = new Map<string, Unpacker>([
  ['gzip', Gunzip],
  ['zlib', Unzlib],
  ['zstd', Unzstd],
]);

/** Fed in slices, data that swells without end is caught after a few megabytes. */
const SLICE = 4096;
const MAX_ZSTD_WINDOW = 2 ** 25;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The library sets aside as much memory as the header asks for. */
function checkZstdWindow(packed: Uint8Array) {
  const [oneSegment, longSize] = [packed[4] & 0x20, packed[4] & 0x80];
  const window = oneSegment ? longSize && viewOf(packed).getUint32(5, true) : 2 ** (10 + (packed[5] >> 3));
  if (window > MAX_ZSTD_WINDOW) throw new InputError('its zstd data asks for over 32 MB of memory');
}

function unpack(packed: Uint8Array, compression: string, size: number) {
  const Unpacker = UNPACKERS.get(compression);
  if (!Unpacker) throw new InputError(`the compression ${JSON.stringify(compression)} is not gzip, zlib or zstd`);
  if (compression === 'zstd') checkZstdWindow(packed);
  const bytes = new Uint8Array(size);
  let filled = 0;
  const unpacker = new Unpacker((part) => {
    if (filled + part.length > size) throw new InputError(`it unpacks to more than its ${size / 4} cells`);
    bytes.set(part, filled);
    filled += part.length;
  });
  for (let at = 0; at < packed.length; at += SLICE)
    unpacker.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  return bytes.subarray(0, filled);
}

function fromBase64(text: string, compression: string, cells: number) {
  try {
    const packed = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
    const view = viewOf(compression ? unpack(packed, compression, cells * 4) : packed);
    return new Uint32Array(view.byteLength >> 2).map((_, at) => view.getUint32(at * 4, true));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`its ${compression || 'base64'} data is cut short or damaged`);
  }
}

function fromList(data: unknown) {
  if (!Array.isArray(data)) throw new InputError('it has no tile data in csv, base64 or <tile> tags');
  const stray = data.findIndex((value) => typeof value !== 'number' || value !== value >>> 0);
  if (stray >= 0) throw new InputError(`entry ${stray + 1} is not a tile number`);
  return Uint32Array.from(data);
}

export function decodeTiles(data: unknown, encoding: string, compression: string, cells: number) {
  const values =
    encoding === 'base64' && typeof data === 'string' ? fromBase64(data, compression, cells) : fromList(data);
  if (values.length !== cells) throw new InputError(`it has data for ${values.length} cells, and needs ${cells}`);
  return values;
}
