// A gang as text that fits in an address: JSON, deflated, in URL-safe base 64.
import { InputError } from '../content/inputError';
import { checkFileSize, parseJson } from '../content/json';

export const MAX_LINK_CHARACTERS = 60_000;

function checkLength({ length }: string) {
  if (length > MAX_LINK_CHARACTERS)
    throw new InputError(`a link holds ${MAX_LINK_CHARACTERS} characters at most, and this one needs ${length}`);
}

export async function packGang(file: unknown) {
  const deflated = new Blob([JSON.stringify(file)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  checkLength(packed);
  return packed;
}

async function inflate(packed: string) {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    checkFileSize(size);
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}

export async function unpackGang(packed: string): Promise<unknown> {
  checkLength(packed);
  // A link at the end of a sentence picks up its punctuation.
  const text = await inflate(packed.replace(/[^\w-]{1,4}$/, '')).catch((error) => {
    throw error instanceof InputError
      ? error
      : new InputError('it is cut short or damaged; ask for it again, or for the file');
  });
  return parseJson(text);
}
