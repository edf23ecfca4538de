// Finds whom the parts of one line are for: "Vex: …", "Vex and Pip - …", "Vex moves to F12 and Pip charges".
import { fightersWhere, nameOf, teamOf } from '../../battle/queries/fighters';
import type { FighterId } from '../../battle/world';
import { listed } from '../../content/words';
import { type Glossary, keyOf } from './Glossary';
import { isAim, linkOf, type Token, tokensOf, verbOf } from './tokens';

export interface Address {
  fighters: FighterId[];
  /** Named one by one, by their gang, or as everyone else. */
  by: 'name' | 'gang' | 'rest';
  /** With a colon or a dash, or alone on its line; and not merely as the subject of a sentence. */
  formal: boolean;
  text: string;
  remarks: string[];
  /** Why it is for nobody. */
  doubt?: string;
}

const isName = (token: Token | undefined) => Boolean(token?.fighters || token?.gang || linkOf(token) === 'everyone');
const isJoin = (token: Token | undefined) => token?.mark === 'stop' || linkOf(token) === 'next';

function skipping(tokens: readonly Token[], from: number, test: (token: Token) => boolean) {
  let place = from;
  while (place < tokens.length && test(tokens[place])) place++;
  return place;
}

/** The names that start here, if an order follows them. */
function headAt(tokens: readonly Token[], start: number, listing: boolean) {
  if (!isName(tokens[start])) return;
  const names = [tokens[start]];
  let next = start + 1;
  for (let other = skipping(tokens, next, isJoin); listing && other > next && isName(tokens[other]); ) {
    names.push(tokens[other]);
    next = other + 1;
    other = skipping(tokens, next, isJoin);
  }
  if (names.length > 1 && tokens[next]?.key === 'both') next++;
  const body = skipping(tokens, next, (token) => linkOf(token) === 'filler' || (listing && token.mark === 'stop'));
  const formal = body === tokens.length ? listing : tokens[body].mark === 'colon';
  const acts = verbOf(tokens[body]) || tokens[body]?.word?.kind === 'mode' || (listing && tokens[body]?.cell);
  const stirs = acts || ['retreat', 'holdFire', 'optional'].includes(linkOf(tokens[body]) ?? '');
  return formal || stirs ? { names, formal, body: formal ? body + 1 : body } : undefined;
}

/** A name, some colour, and then a deed with somewhere or somebody in view: "Vex spits, and runs to F12". */
function storyAt(tokens: readonly Token[], start: number) {
  const [name, ...rest] = tokens.slice(start);
  const deed = rest.findIndex(verbOf);
  if (!name?.fighters || name.corrected || deed < 0) return;
  // These tell of what was, or might be.
  if (/^shot$|ing$/.test(rest[deed].key)) return;
  const plain = rest.slice(0, deed).every((token) => !token.fighters && linkOf(token) !== 'caveat');
  return plain && rest.slice(deed).some(isAim) ? { names: [name], formal: false, body: start + 1 } : undefined;
}

function addressOf(glossary: Glossary, names: readonly Token[], formal: boolean): Omit<Address, 'text'> {
  const { world } = glossary;
  const address: Omit<Address, 'text'> = { fighters: [], by: 'name', formal, remarks: [] };
  for (const { fighters, gang, key, text, corrected } of names) {
    const found = fighters && glossary.narrow(key, fighters);
    if (found && (found.length === 1 || !gang)) {
      const meant = listed(found.map((id) => nameOf(world, id)));
      if (found.length > 1) address.doubt = `“${text}” fits ${meant}.`;
      else address.fighters.push(...found);
      if (corrected) address.remarks.push(`Read “${text}” as ${meant}.`);
    } else {
      address.by = gang ? 'gang' : 'rest';
      address.fighters.push(...(gang ?? fightersWhere(world, () => true)));
    }
  }
  return address;
}

/** A poster's name in brackets is no part of an order, and a table's first column is whom it is for. */
const withoutAsides = (line: string) =>
  line
    .replace(/^([^:(]{1,60})\([^()]{1,60}\)\s*(?=[:–—-]|$)/, '$1 ')
    .replace(/^@/, '')
    .replace(/^\|?([^|:]{1,60})\|/, '$1:');

/** "Move Ash to F12" is "Ash: move to F12". */
function nameFirst(glossary: Glossary, line: string) {
  const [, verb, name, rest] = /^(move|walk|run|send) (.{1,60}?) ((?:to|towards?) .*)/i.exec(line) ?? [];
  return name && glossary.fighters.has(keyOf(name)) ? `${name}: ${verb.replace(/send/i, 'move')} ${rest}` : line;
}

export function addressesIn(glossary: Glossary, whole: string): Address[] {
  const line = nameFirst(glossary, withoutAsides(whole));
  const tokens = tokensOf(glossary, line);
  const opening = skipping(
    tokens,
    0,
    (token) => !token.fighters && !isName(token) && (linkOf(token) === 'filler' || token.mark === 'colon'),
  );
  // An order may follow a sentence or two of talk.
  const later = tokens.flatMap(({ text }, place) => (/^[.!?]$/.test(text) ? place + 1 : []));
  const start = headAt(tokens, opening, true)
    ? opening
    : (later.find((place) => (headAt(tokens, place, true)?.body ?? tokens.length) < tokens.length) ?? opening);
  const first = headAt(tokens, start, true) ?? storyAt(tokens, start);
  if (!first) return [];
  const { world } = glossary;
  const parts = [{ ...first, from: start }];
  for (let place = first.body + 1; place < tokens.length; place++) {
    const head = isJoin(tokens[place - 1]) && headAt(tokens, place, /[.;|]/.test(tokens[place - 1].text));
    if (!head || head.body >= tokens.length) continue;
    // In "shoot Gristle and Rasp, hold", an enemy's name is a target.
    const [speaker] = first.names[0].fighters ?? [];
    const friendly = head.names[0].fighters?.some(
      (id) => speaker === undefined || teamOf(world, id) === teamOf(world, speaker),
    );
    if (!head.formal && !friendly && !/[.;|]/.test(tokens[place - 1].text)) continue;
    parts.push({ ...head, from: place });
    place = head.body;
  }
  return parts.map(({ names, formal, body }, place) => ({
    ...addressOf(glossary, names, formal),
    text: line.slice(tokens[body]?.start ?? line.length, tokens[parts[place + 1]?.from]?.start).trim(),
  }));
}
