import { expect, test } from 'vitest';
import { holdsSheets } from '../../../src/ui/gangs/model/holdsSheets';

test('a file is taken for sheets or a gang by what is in it', async () => {
  const judge = (name, text) => holdsSheets(new File([text], name));
  expect(await judge('pip.txt', '[b]Name:[/b] Pip\nWS2 BS2 S2 T3 W1 I2 A1 Ld5')).toBe(true);
  expect(await judge('gang.txt', '```json\n{ "name": "Rats" }\n```')).toBe(false);
  expect(await judge('broken.json', 'oops')).toBe(false);
  await expect(judge('list.txt', 'milk and eggs')).rejects.toThrow('list.txt: this is not a gang file');
});
