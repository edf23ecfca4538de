/** 64 bits, so that a seed cannot be found from its rolls by trying every one. */
export const randomToken = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
