import type { Stats } from './gang';

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);
export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
export const listed = (names: readonly string[]) =>
  names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? '');

export const capitalised = (text: string) => text.replace(/./, (initial) => initial.toUpperCase());

export const STAT_NAMES: Record<keyof Stats, string> = {
  ws: 'Weapon Skill',
  bs: 'Ballistic Skill',
  s: 'Strength',
  t: 'Toughness',
  w: 'Wounds',
  i: 'Initiative',
  a: 'Attacks',
  ld: 'Leadership',
};
