// An item's figures as a GM may type them, and the limits that keep exact odds quick.
import { amountSchema, diceOf, highest } from '../../content/amount';
import { InputError } from '../../content/inputError';
import { type Load, weaponSchema } from '../../content/items';
import { nameKey } from '../../content/names';
import { asWord } from '../../content/parse';
import { STAT_KEYS } from '../../gang/advances';

/** The least and the most. For dice, it is their highest total that counts. */
const LIMITS = {
  cost: [0, 10_000],
  short: [-5, 5],
  long: [-5, 5],
  strength: [1, 20],
  damage: [0, 24],
  saveMod: [-10, 0],
  shots: [1, 12],
  sustainedFire: [2, 12],
  hits: [1, 12],
  reach: [0, 100],
  range: [1, 100],
  clip: [1, 1000],
  fuse: [1, 10],
  uses: [1, 20],
} as const;
const MOST_DICE = 3;
const MOST_ADJUSTMENT = 5;
const LARGEST = { blast: 6, cone: 16 };

const AMOUNTS = ['damage', 'sustainedFire', 'hits'];
const NUMBERS = [...Object.keys(LIMITS), 'ammo', 'hands', 'save', 'needsStrength', 'size', 'costShare', 'freeAdvances'];
const WORDS = ['kind', 'family', 'availability', 'shape'];
const NESTED = ['template', 'adjust', 'loads', 'stats'];
const FIELDS = [...Object.keys(weaponSchema.shape), ...STAT_KEYS, ...NUMBERS, ...NESTED, 'armour', 'fits', 'forHire'];
const FIELD_BY_KEY = new Map(FIELDS.map((field) => [nameKey(field), field]));

/** Such as `ws` for "WS", and `saveMod` for "Save mod". */
const fieldFor = (typed: string) => FIELD_BY_KEY.get(nameKey(typed)) ?? typed;

function tidy(key: string, value: unknown): unknown {
  if (NESTED.includes(key)) return Array.isArray(value) ? value.map(tidied) : tidied(value);
  if (WORDS.includes(key)) return asWord(value);
  if (typeof value !== 'string' || !NUMBERS.includes(key)) return value;
  const typed = value.replace(/\s/g, '').replace(/[−–]/, '-');
  if (/^[+-]?\d+(\.\d+)?\+?$/.test(typed)) return Number.parseFloat(typed);
  if (!AMOUNTS.includes(key)) return typed.toLowerCase();
  if (amountSchema.safeParse(typed.toUpperCase()).success && !typed.startsWith('0')) return typed.toUpperCase();
  throw new InputError(`${key}: expected a whole number, or dice such as "D3", "2D6" or "D6+1", and not "${value}"`);
}

/** Takes "4+", "+1", "d6" and "Pistol" as they are meant. */
export const tidied = <Data>(data: Data): Data =>
  data instanceof Object && !Array.isArray(data)
    ? (Object.fromEntries(
        Object.entries(data).map(([key, value]) => [fieldFor(key), tidy(fieldFor(key), value)]),
      ) as Data)
    : data;

type Figures = Partial<Omit<Load, 'name' | 'kind'>> & { cost?: number; adjust?: Record<string, number | undefined> };

export function checkFigures(figures: Figures) {
  for (const [key, [least, most]] of Object.entries(LIMITS)) {
    const value = figures[key as keyof typeof LIMITS];
    const isDice = typeof value === 'string' && AMOUNTS.includes(key);
    if (typeof value !== 'number' && !isDice) continue;
    if (diceOf(value).dice > MOST_DICE) throw new InputError(`${key}: ${value} is over the limit of ${MOST_DICE} dice`);
    if (highest(value) > most)
      throw new InputError(`${key}: ${value} ${isDice ? 'can be' : 'is'} over the limit of ${most}`);
    if (highest(value) < least) throw new InputError(`${key}: needs at least ${least}; it is ${value}`);
  }
  const { strength, template, shots = 1, rapidFire, sustainedFire, adjust = {} } = figures;
  if (typeof strength === 'string' && /x[^12]|\d\d/.test(strength))
    throw new InputError(`strength: ${strength} is over the limit of userx2+9`);
  if (template && template.size > LARGEST[template.shape])
    throw new InputError(
      `template.size: is over the limit of ${LARGEST[template.shape]} cells for a ${template.shape}; it is ${template.size}`,
    );
  const volley = shots * Math.max(rapidFire ? 2 : 1, highest(sustainedFire ?? 1));
  if (volley > LIMITS.shots[1])
    throw new InputError(
      `shots: with its ${sustainedFire ? 'sustainedFire' : 'rapidFire'} that is ${volley} to an attack, over the limit of ${LIMITS.shots[1]} that keeps the odds quick`,
    );
  for (const [key, by = 0] of Object.entries(adjust))
    if (Math.abs(by) > MOST_ADJUSTMENT)
      throw new InputError(`adjust.${key}: is over the limit of ${MOST_ADJUSTMENT} either way; it is ${by}`);
}
