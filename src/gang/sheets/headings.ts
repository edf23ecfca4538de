// The headings of a character sheet, and what else people call them.
import { nameKey } from '../../content/names';
import { withoutBrackets } from './text/brackets';

import { hasShield } from './text/shield';

const WEAPONS = '(?:weapons?|weaponry|weps?|wpns?|arms|armaments?|guns?)';
const ARMOUR = '(?:armou?rs?|protection)';
const GEAR = '(?:equipment|equip|gear|wargear|kit|items|inventory|loadout|ammo|ammunition|bionics|grenades)';
const KIT = `(?:${WEAPONS}|${ARMOUR}|${GEAR})`;

const PATTERNS = {
  name: '(?:character|char|fighter|ganger|full)?s?name(?:nickname|alias)?|character|fighter',
  rank: 'rank|role|type|class|position|startingrank',
  leader: 'leader|gangleader',
  profile: 'hiredas',
  weapons: `(?:starting|main|primary|secondary|melee|ranged|closecombat|cc)?${WEAPONS}(?:\\d|carried|used)?|melee|ranged|sidearm|primary|secondary`,
  armour: `(?:body)?${ARMOUR}(?:worn)?`,
  equipment: `(?:other|misc|starting|extra)?${KIT}(?:(?:and)?${KIT}){0,2}|carrying|carries|other|misc`,
  skills: '(?:starting|special)?(?:skills?|abilities|talents)(?:and)?(?:abilities|traits)?|specialrules',
  experience: '(?:starting|total|current)?(?:experience|xp|exp)(?:points|pts)?',
  save: '(?:armou?r)?(?:sv|save)',
  stats: '(?:base|current|final|starting)?(?:stats?|statline|statblock|statistics|characteristics|profile|attributes)',
  notes: 'notes?',
  'Gang Name': 'gang(?:name)?',
  Age: 'age',
  Gender: 'gender|sex',
  Personality: 'personality',
  Appearance: 'appearance|description|looks',
  Background: 'background|backstory|history|bio|biography|story|fluff',
};
export type Heading = keyof typeof PATTERNS;
const MATCHERS = Object.entries(PATTERNS).map(([heading, words]) => [heading, new RegExp(`^(?:${words})$`)] as const);

export const LONGEST_HEADING = 60;

export function headingOf(label: string) {
  if (label.length > LONGEST_HEADING || hasShield(label)) return;
  const key = nameKey(withoutBrackets(label));
  return MATCHERS.find(([, pattern]) => pattern.test(key))?.[0] as Heading | undefined;
}

const among =
  <const Some extends Heading>(...some: Some[]) =>
  (heading: string | undefined): heading is Some =>
    some.includes(heading as Some);

export const isList = among('weapons', 'armour', 'equipment', 'skills');
export const isProse = among('Personality', 'Appearance', 'Background');
export const isDetail = among('Gang Name', 'Age', 'Gender');
export type ListHeading = 'weapons' | 'armour' | 'equipment' | 'skills';

const RANK =
  /^(?:(?:the|green|top|new|gang|squat|mighty) ){0,2}(?:juve|ganger|heavy|champion|champ|hero|leader|boss|specialist)(?:,? \(?rank \d\)?)?$/i;
export const isRank = (text: string) => RANK.test(text);

/** A sheet's place in a post, such as "Ganger #2". */
export const SEAT = /^(?:character|char|fighter|ganger|member|recruit|sheet) ?#?\d{1,2}(?: ?[:.–—-] ?|$)/i;

/** People copy a weapon's figures out under its name. */
export const WEAPON_FIGURE =
  /^(?:(?:short |long )?range|short|long|damage|dmg|ap|ammo roll|save mod\w*|special|sustained fire|hands)$/i;

export const PRICE = /^[-=@ ]{0,3}(?:free|\d{1,5} ?(?:t|th|thrones?|c|cr|creds?|credits?|pts?|points?)?)\.?$/i;

/** A name may be followed by a rank and a price: `Vex - Leader (100 thrones)`. */
export function splitTitle(typed: string): { name: string; rank?: string } {
  const title = typed.replace(SEAT, '') || typed;
  const [first, ...rest] = title.split(/ [-–—|] |, | ?[([]|: /).map((part) => part.replace(/[)\]]$/, '').trim());
  const others = rest.filter((part) => !PRICE.test(part));
  if (others.length === 1 && isRank(first)) return { name: others[0], rank: first };
  if (first && others.length === 1 && isRank(others[0])) return { name: first, rank: others[0] };
  return { name: rest.length && !others.length && /\d ?\p{L}/u.test(rest[0]) ? first : title };
}
