import fc from 'fast-check';

const gridOf = (symbols, width, height) =>
  fc.array(fc.array(fc.constantFrom(...symbols), { minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });

const LADDERS = { '>': [1, 0], '<': [-1, 0], v: [0, 1], '^': [0, -1] };

/** Plans of cluttered storeys with pits, ledges, catwalks and ladders. `clear` may overwrite cells first. */
export const arbitraryPlans = (width, height, storeys, clear = (_grids) => {}) =>
  fc
    .tuple(
      gridOf('..........##Mcru~_><v^', width, height),
      ...Array.from({ length: storeys - 1 }, () => gridOf('________....==#c>v', width, height)),
    )
    .map((drawn) => {
      const grids = structuredClone(drawn);
      clear(grids);
      const isSound = ([dx, dy], x, y, above) => above?.[y][x] === '_' && /[.=]/.test(above[y + dy]?.[x + dx] ?? '');
      return grids.map((rows, storey) =>
        rows
          .map((row, y) =>
            row
              .map((symbol, x) =>
                LADDERS[symbol] && !isSound(LADDERS[symbol], x, y, grids[storey + 1]) ? '.' : symbol,
              )
              .join(''),
          )
          .join('/'),
      );
    });
