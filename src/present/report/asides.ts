// What the GM adds: rulings, narration, free rolls and pinned notes.

import type { Audience } from '../../battle/audience';
import type { World } from '../../battle/world';
import type { Note } from '../../replay/record';
import { audienceName, rulingLine, thrownLine } from '../log/gmLines';
import { phrased } from '../log/logLine';
import type { Beat } from './beats';
import { type Block, bold, italic, paragraph, type Span } from './post';

const linesOf = (text: string) => text.split(/[\n\r\u2028\u2029]+/).flatMap((line) => line.trim() || []);

const secrecy = (world: World, audience: Audience): Span[] =>
  audience === 'all' ? [] : [bold(`${audienceName(world, audience)}${audience === 'gm' ? '' : ' only'}:`), ' '];

export function noteBlocks({ text, audience }: Note, world: World): Block[] {
  const lines = linesOf(text).map((line, place) => [...(place ? [] : secrecy(world, audience)), line]);
  return lines.length ? [{ kind: 'quote', lines }] : [];
}

/** Undefined for a beat that is not the GM's. */
export function asideBlocks({ opening, world }: Beat): Block[] | undefined {
  if (opening.type === 'ruled')
    return [paragraph(bold('GM override:'), ` ${phrased(world, rulingLine(opening).words)}.`)];
  if (opening.type === 'narrated')
    return linesOf(opening.text).map((line) => paragraph(...secrecy(world, opening.audience), italic(line)));
  if (opening.type !== 'diceThrown') return;
  const faces = opening.handfuls.flatMap((handful) => handful.faces).join(', ');
  const shown = faces && faces !== String(opening.total) ? ` (dice: ${faces})` : '';
  const roll = phrased(world, thrownLine(opening, world).words);
  return [
    paragraph(...secrecy(world, opening.audience), `${roll} and gets `, bold(String(opening.total)), `${shown}.`),
  ];
}
