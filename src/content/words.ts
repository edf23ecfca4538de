export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);
export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
export const listed = (names: readonly string[]) =>
  names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? '');

export const capitalised = (text: string) => text.replace(/./, (initial) => initial.toUpperCase());
