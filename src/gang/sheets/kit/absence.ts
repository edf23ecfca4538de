// Remarks which say that a fighter does not have the thing that they follow.
import type { Phrase } from './phrases';

/** Whole remarks only, since a sword that was "lost by a guard" or "sold to him" is carried. */
const ABSENT = [
  /^(?:now |been |was )?(?:sold|lost|destroyed|traded|dropped|discarded|gone|confiscated|given away)(?: it| off| away)?(?: (?:in|at|on|for|last|during|after) .*)?$/,
  /^(?:(?:kept|left|stored) )?(?:(?:in|at) (?:\w+ ){0,2})?(?:stash|storage|locker|hideout|home|base)$|^(?:stashed|stored|left behind)$/,
  /^(?:saving(?: up| for)|(?:wants?|plans?|hopes?|going) to (?:buy|get)|will (?:buy|get)|to (?:buy|be bought))\b/,
  /^(?:saving|wants?|wanted|planned|wish ?list|on order|not (?:yet )?(?:carried|equipped|bought|owned|yet)(?: yet)?|unequipped)$/,
];

export const isAbsent = ({ found, remarks }: Phrase) =>
  found?.item.id !== 'hatred' &&
  remarks
    .flatMap((remark) => remark.toLowerCase().split(/[,;.!]/))
    .some((words) => ABSENT.some((pattern) => pattern.test(words.trim())));
