// Data as text that fits in an address: JSON, deflated, in URL-safe base 64.
import { InputError } from '../content/inputError';
import { checkFileSize, parseJson } from '../content/json';

export function checkLinkLength(packed: string, most: number) {
  if (packed.length > most)
    throw new InputError(`a link holds ${most} characters at most, and this one needs ${packed.length}`);
  return packed;
}

/** A slice is inflated whole, so this bounds how far past the limit it can get. */
const SLICE = 1 << 15;

/** A Blob would do, but each one costs a trip to the browser's own process, and a campaign has hundreds of replays. */
function through(transform: CompressionStream, bytes: Uint8Array<ArrayBuffer>) {
  let sent = 0;
  const source = new ReadableStream<BufferSource>({
    pull(stream) {
      if (sent < bytes.length) stream.enqueue(bytes.subarray(sent, sent + SLICE));
      else stream.close();
      sent += SLICE;
    },
  });
  return source.pipeThrough(transform);
}

export async function pack(data: unknown) {
  const deflated = through(new CompressionStream('deflate'), new TextEncoder().encode(JSON.stringify(data)));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function inflate(packed: string, megabytes: number) {
  const letters = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  const reader = through(new DecompressionStream('deflate'), bytes).getReader();
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    checkFileSize(size, megabytes);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

/** It stops as soon as there is more than `megabytes`. */
export async function unpack(packed: string, megabytes: number): Promise<unknown> {
  // A link at the end of a sentence picks up its punctuation.
  const text = await inflate(packed.replace(/[^\w-]{1,4}$/, ''), megabytes).catch((error) => {
    throw error instanceof InputError
      ? error
      : new InputError('it is cut short or damaged; ask for it again, or for the file');
  });
  return parseJson(text);
}
