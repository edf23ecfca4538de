import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import habStack from '../../../levels/hab-stack.json';
import { commandLine, expectComplaint } from '../support/commandLine';
import { layer, tmx } from '../tiled/maps';

const { folder, run, output } = commandLine();

test('a level goes to Tiled and back, and is not written over by accident', () => {
  output('tiled export hab-stack maps/hab.tmx');
  const [, image] = /<image source="(.*?)"/.exec(readFileSync(join(folder, 'maps/hab.tmx'), 'utf8'));
  expect(existsSync(join(folder, 'maps', image))).toBe(true);
  expect(JSON.parse(output('tiled import maps/hab.tmx'))).toEqual(habStack);
  expectComplaint(run(['tiled', 'export', 'sump-outfall', 'maps/hab.tmx']), 'add --force');
});

test("someone else's map can be checked, and is not taken for a level", () => {
  writeFileSync(join(folder, 'set.tsx'), '<tileset name="Dungeon"/>');
  writeFileSync(join(folder, 'yard.tmx'), tmx(`<tileset firstgid="1" source="set.tsx"/>${layer('1,0,2,0,0,1')}`));
  expect(JSON.parse(output('check yard.tmx --json'))).toMatchObject({
    kind: 'tiled',
    warnings: [],
    width: 3,
    height: 2,
    tilesets: ['Dungeon'],
    layers: [{ name: 'Yard', tiles: 3 }],
  });
  expectComplaint(
    run(['sim', '--level', 'yard.tmx', '--gang', 'crimson-vipers', '--gang', 'bloody-fang']),
    'yard.tmx: this Tiled map gives no terrain for 2 of its tiles',
  );
});
