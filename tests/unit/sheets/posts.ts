import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(`tests/fixtures/sheets/${name}`, 'utf8');

/** Each opens with `@@@ style => name|stats|weapons|armour|skills`, and a semicolon comes between fighters. */
export const POSTS = fixture('styles.txt')
  .split(/^@@@ /m)
  .slice(1)
  .map((block) => {
    const [head, ...lines] = block.split('\n');
    const [style, expected] = head.split(' => ');
    return { style, expected, text: lines.join('\n') };
  });
