// A sheet's Sv is the save after skills, and a fighter's `save` is the one before them.
import type { Sheet } from '../../content/gang';
import { NO_SAVE } from '../../rules/attack/planStrike';
import { type Armoury, equip } from '../equip';
import { PLAIN_FIGHTER } from '../prices';
import { printedSave, saveBonus } from '../printedSave';
import { type Margin, quoted } from './doubt';
import { withoutBrackets } from './text/brackets';

export const saveText = (save: number) => (save < NO_SAVE ? `${save}+` : 'none');

export function savesOf(armoury: Armoury, sheet: Omit<Sheet, 'stats'>) {
  const { armour, traits, weapons } = equip(armoury, { ...sheet, stats: PLAIN_FIGHTER.stats });
  const worn = armour?.save ?? NO_SAVE;
  const bonus = saveBonus(traits);
  const shielded = weapons.some(({ id }) => id.endsWith('shield'));
  return { worn, bonus, shielded, total: printedSave({ armour, traits }) ?? NO_SAVE };
}

/** The `save` that a typed Sv calls for, if the kit does not already give it. A creature needs no armour for one. */
export function readSave(
  armoury: Armoury,
  sheet: Omit<Sheet, 'stats'>,
  typed: string,
  margin: Margin,
  isCreature: boolean,
) {
  const [, stated] = typed.match(/\(([2-6])\+ before skills\)/) ?? [];
  const bare = withoutBrackets(typed);
  const note = `Sv ${typed}`;
  if (!bare) return;
  const printed = /^(?:[-–—0]|7\+?|no|none|n\/a)$/i.test(bare)
    ? NO_SAVE
    : Number(bare.match(/^\+?([2-6])(?!\d|\+\+)/)?.[1]);
  if (!printed || /^\S+ (?:dodge|fnp|field|inv)/i.test(bare))
    return void margin.flag(`Sv ${quoted(typed)} is not an armour save from 2+ to 6+, so it is kept as a note.`, note);
  if (!stated && /^\S+ ./.test(typed)) margin.notes.push(note);
  const { worn, bonus, shielded, total } = savesOf(armoury, sheet);
  if (!stated && (printed === total || (shielded && printed === total - 1))) return;
  const differs = `Sv is ${saveText(printed)} on the sheet, but its armour and skills give ${saveText(total)}`;
  const save = stated ? Number(stated) : printed + bonus;
  // Players often copy the armour's own figure, and forget the skill.
  if (save >= NO_SAVE || (!stated && printed === worn)) return void margin.flag(`${differs}, which is used.`, note);
  if (printed !== total && !isCreature) margin.flag(`${differs}. The sheet's is used.`);
  return save;
}
