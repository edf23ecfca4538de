// Lasting injuries and mutations, in the words that people use.
import type { Armoury } from '../../gang/equip';
import { quoted } from '../../gang/sheets/doubt';
import { withoutBrackets } from '../../gang/sheets/text/brackets';
import { tallied } from '../../gang/sheets/writeSheet';
import { REPEATING } from '../members/harm';
import { type Item, itemsIn } from './items';

export const MOST_OF_A_SCAR = 9;
const MOST_READ = 100;
const SIDES = ['left', 'right'];

const LOST = /lost|missing|destroyed|severed|amputat|\bno\b|\bgone\b|\boff\b|stump/;
const HURT = /smash|broken|crush|shatter|mangl|crippl|lame|limp|\bbad\b|wound|injur/;
const MENDED = /\b(?:healed|cured|fixed|removed|treated|mended|temporary|was)\b/;
const BIONIC = /bionic|replaced|prosthetic|cyber/;

/** `side` stands for left or right. */
const WORDS: Record<string, RegExp> = {
  'mutation-third-eye': /(?:third|3rd|extra) eye/,
  'mutation-hump': /crooked spine|\bhump|hunch/,
  'mutation-glow': /\bglow|\bboils\b/,
  'mutation-scales': /\bscal(?:y|es)\b/,
  'mutation-claw': /\bclaw\b|pincer/,
  'mutation-horns': /\bhorn(?:s|ed)?\b/,
  'chest-wound': /\bchest\b|\blungs?\b/,
  'head-wound': /\bhead\b|\bbrain\b/,
  deafened: /\bdeaf|\bears?\b/,
  'shell-shock': /shell[ -]?shock|\bptsd\b/,
  'old-battle-wound': /\bold (?:battle |war )?(?:wound|injur)/,
  'horrible-scars': /(?:horri\w+|hideous|ugly) (?:\w+ )?scar|disfigur/,
  'impressive-scars': /impressive(?:ly)? (?:\w+ )?scar/,
  'side-eye-blinded': /(?<!(?:third|3rd|extra) )\beyes?\b|\bblind|eyepatch/,
  'side-hand-injured': /\bhands?\b|\bfingers?\b/,
  'side-arm-smashed': /\barms?\b/,
  'side-arm-destroyed': /\barms?\b/,
  'side-arm-bionic': /\barms?\b/,
  'side-leg-smashed': /\blegs?\b|\blimp\b|\bknee/,
  'side-leg-destroyed': /\blegs?\b/,
};

const onSides = (id: string, sides: readonly string[]) =>
  id.startsWith('side') ? sides.map((side) => id.replace('side', side)) : [id];

/** Every trait that a sheet's Injuries can name. */
export const SCARS = Object.keys(WORDS).flatMap((id) => onSides(id, SIDES));

export interface InjuryDoubt {
  typed: string;
  message: string;
  /** The scars that it might mean. */
  options: string[];
}

function kindsIn(words: string) {
  const kinds = Object.keys(WORDS).filter((id) => WORDS[id].test(words));
  const ending = BIONIC.test(words) ? 'bionic' : LOST.test(words) ? 'destroyed' : HURT.test(words) ? 'smashed' : '';
  return kinds.filter((id) => !/-(?:arm|leg)-/.test(id) || id.endsWith(ending));
}

function sidesIn(words: string) {
  return /\bboth\b/.test(words)
    ? SIDES
    : SIDES.filter((side) => new RegExp(`\\b(?:${side}|${side[0]})\\b`).test(words));
}

function readInjury({ typed, words, count }: Item): string[] | InjuryDoubt {
  const doubt = (why: string, options: string[] = []) => ({ typed, message: `${quoted(typed)} ${why}`, options });
  // Brackets mostly hold what it does, which may name other parts of the body.
  const bare = kindsIn(withoutBrackets(words));
  const kinds = bare.length === 1 ? bare : kindsIn(words);
  const sides = sidesIn(words);
  const options = kinds.flatMap((id) => onSides(id, sides.length ? sides : SIDES));
  if (MENDED.test(words) || (BIONIC.test(words) && kinds[0] !== 'side-arm-bionic'))
    return doubt('may have been put right, so it is not counted.', options);
  if (!kinds.length)
    return /\bscar/.test(words)
      ? doubt('does not say which kind of scars.', ['horrible-scars', 'impressive-scars'])
      : doubt('is no injury or mutation that the game knows.');
  if (kinds.length > 1) return doubt('could be more than one injury.', options);
  if (!sides.length && options.length > 1) return doubt('does not say left or right.', options);
  if (count < 1 || count > MOST_OF_A_SCAR) return doubt(`needs a count from 1 to ${MOST_OF_A_SCAR}.`, options);
  const times = kinds[0] === 'deafened' && sides.length > 1 ? 2 : REPEATING.includes(kinds[0]) ? count : 1;
  return options.flatMap((id) => Array<string>(times).fill(id));
}

export function readInjuries(text: string) {
  const items = itemsIn(text);
  const read = items.slice(0, MOST_READ).map(readInjury);
  const doubts = read.flatMap((each) => (Array.isArray(each) ? [] : each));
  if (items.length > MOST_READ)
    doubts.push({
      typed: `${items.length - MOST_READ} more`,
      message: `Only ${MOST_READ} injuries are read.`,
      options: [],
    });
  return { scars: read.flatMap((each) => (Array.isArray(each) ? each : [])), doubts };
}

export const injuriesText = ({ traits }: Armoury, scars: readonly string[]) =>
  tallied(scars.map((id) => traits[id].name));
