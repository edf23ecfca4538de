/** By its name or its content. This file imports nothing, so that the page can ask before it fetches the reader. */
export const isTiled = (name: string, text: string) =>
  /\.tm[xj]$/i.test(name) ||
  /^\s*(?:<\?xml\s|<map\s|<tileset\s)/.test(text) ||
  (/^\s*[{/`]/.test(text) && /"tilewidth"\s*:/.test(text));
