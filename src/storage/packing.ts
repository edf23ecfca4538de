// Data as text that fits in an address: JSON, deflated, in URL-safe base 64.
import { InputError } from '../content/inputError';
import { checkFileSize, parseJson } from '../content/json';

export function checkLinkLength(packed: string, most: number) {
  if (packed.length > most)
    throw new InputError(`a link holds ${most} characters at most, and this one needs ${packed.length}`);
  return packed;
}

export async function pack(data: unknown) {
  const deflated = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function inflate(packed: string, megabytes: number) {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    checkFileSize(size, megabytes);
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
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
