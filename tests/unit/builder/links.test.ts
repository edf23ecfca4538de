import { randomBytes } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { builtInGangFiles } from '../../../src/ruleset/catalogue';
import { MAX_LINK_CHARACTERS, packGang, unpackGang } from '../../../src/storage/gangLink';

const linkOf = (text) => deflateSync(text).toString('base64url');

test('every built-in gang comes back whole from a link of under 2,000 characters', async () => {
  for (const { value } of builtInGangFiles()) {
    const gang = { ...value, name: 'Óskar’s 鼠 🐀' };
    const packed = await packGang(gang);
    expect(packed).toMatch(/^[\w-]{1,2000}$/);
    expect(await unpackGang(`${packed}).`)).toEqual(gang);
  }
});

test('a link that is cut short, or has a letter changed, is refused', async () => {
  const packed = await packGang(builtInGangFiles()[0].value);
  const changed = packed.slice(0, 200) + (packed[200] === 'A' ? 'B' : 'A') + packed.slice(201);
  for (const broken of ['', packed.slice(0, -8), changed, 'not base 64!'])
    await expect(unpackGang(broken)).rejects.toThrow('cut short or damaged');
});

test('a link is limited in its length and in what it unpacks to', async () => {
  await expect(packGang(randomBytes(MAX_LINK_CHARACTERS).toString('hex'))).rejects.toThrow('60000 characters at most');
  await expect(unpackGang('A'.repeat(MAX_LINK_CHARACTERS + 1))).rejects.toThrow('60000 characters at most');
  await expect(unpackGang(linkOf(' '.repeat(6e6)))).rejects.toThrow('over the limit of 5 MB');
});
