// A player's share of a gang, on its way to and from the builder's parts.
import { auditShare, type Newcomer, type Share } from '../../../campaign/gangs/shares';
import { MOST_MEMBERS, MOST_OWNED } from '../../../campaign/members/recruits';
import { factKindOf } from '../../../campaign/pasting/facts';
import { injuriesText, readInjuries } from '../../../campaign/pasting/injuries';
import type { FighterFile, GangFile } from '../../../content/gang';
import type { Livery } from '../../../content/look';
import { profileOf } from '../../../gang/profiles';
import { wholeMarket } from '../../../ruleset/books/market';
import { MARKET } from '../../../ruleset/profiles';
import { newGang } from '../../gangs/model/recruits';
import { rulesForSheets } from './books';

export const isVeteran = ({ purse }: Share) => purse !== undefined;
export const mostIn = (share: Share) => (isVeteran(share) ? MOST_MEMBERS : MOST_OWNED);

export function audit(share: Share, pooled?: boolean) {
  const { fighters } = share;
  const audited = auditShare(
    { rules: rulesForSheets() },
    fighters.map(({ sheet }) => sheet),
    pooled,
  );
  const scarred = fighters.flatMap(({ sheet, scars }) =>
    scars?.length ? `${sheet.name}: Only a veteran has injuries.` : [],
  );
  return { ...audited, faults: isVeteran(share) || !fighters.length ? [] : [...audited.faults, ...scarred] };
}

export const hasCareer = ({ sheet, scars }: Newcomer) =>
  Boolean(scars?.length) || (sheet.experience ?? 0) > (profileOf(wholeMarket(), sheet)?.experience ?? 0);

/** The builder knows nothing of scars, so they go through it as a line of the sheet. */
const fileOf = ({ sheet, scars }: Newcomer): FighterFile =>
  scars?.length ? { ...sheet, bio: { ...sheet.bio, Injuries: injuriesText(MARKET, scars) } } : sheet;

/** Injuries that are not understood stay on the sheet as notes. */
export function newcomerOf(file: FighterFile): Newcomer {
  const isInjuries = ([label]: string[]) => factKindOf(label) === 'injuries';
  const lines = Object.entries(file.bio);
  if (!lines.some(isInjuries)) return { sheet: file };
  const { scars, doubts } = readInjuries(
    lines
      .filter(isInjuries)
      .map(([, text]) => text)
      .join('\n'),
  );
  const bio = Object.fromEntries(lines.filter((line) => !isInjuries(line)));
  return { sheet: withInjuryNotes({ ...file, bio }, doubts), scars };
}

const MOST_NOTES = 100;
const LONGEST_NOTE = 500;

export function withInjuryNotes(sheet: FighterFile, unread: readonly { typed: string }[]): FighterFile {
  const note = `Injuries not counted: ${unread.map(({ typed }) => typed).join(', ')}`.slice(0, LONGEST_NOTE);
  return unread.length && sheet.notes.length < MOST_NOTES ? { ...sheet, notes: [...sheet.notes, note] } : sheet;
}

export const gangFileOf = (fighters: readonly Newcomer[], livery: Livery): GangFile => ({
  ...newGang(),
  livery,
  budget: undefined,
  fighters: fighters.map(fileOf),
});
