export const areSame = (first: readonly unknown[], second: readonly unknown[]) =>
  first.length === second.length && first.every((source, place) => source === second[place]);
