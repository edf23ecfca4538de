/** Any of `count` takes but the last one played, given a random number from 0 up to 1. */
export function nextTake(count: number, last: number | undefined, random: number): number {
  return last === undefined ? Math.floor(random * count) : (last + 1 + Math.floor(random * (count - 1))) % count;
}
