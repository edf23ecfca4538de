// One battle's aftermath, as far as the viewer knows it.
import { BATTERED } from '../../../campaign/fights/casualties';
import { isKnownTo } from '../../../campaign/journal';
import { placeOf } from '../../../campaign/map/routes';
import type { Aftermath, Entry, Veteran } from '../../../campaign/state/history';
import type { Member } from '../../../campaign/state/member';
import type { Choice } from '../../../campaign/state/waiting';
import { type Game, memberOf } from '../../../campaign/step';
import { OPENINGS } from '../../../campaign/stockLines';
import { sum } from '../../../rules/dice';

export type Lot = Veteran['state'] | 'dead' | 'captive';

export interface Story {
  veteran: Veteran;
  member: Member;
  lot: Lot;
  /** Its experience afterwards. */
  after: number;
  /** Its side lost the field, and the dead on it. */
  isLeft: boolean;
  /** What it still suffers from, on the day itself. */
  ailments: Member['ailments'];
  entries: Entry[];
  choices: Choice[];
}

const isIn = ({ sides }: Aftermath, gang: string) => sides.some((side) => side.gang === gang);

/** Oldest first. A GM has them all. */
export const aftermathsFor = ({ campaign }: Game, gang: string) =>
  campaign.aftermaths.filter((aftermath) => campaign.mode === 'gm' || isIn(aftermath, gang));

export function aftermathShown(game: Game, gang: string, focus: string | null): Aftermath | undefined {
  const known = aftermathsFor(game, gang);
  return known.find(({ fight }) => fight === focus) ?? known.findLast((each) => isIn(each, gang)) ?? known.at(-1);
}

/** A member's fate and experience are today's, and count here only if nothing has happened to it since. */
function outcomeFor({ campaign }: Game, { fight, day }: Aftermath, veteran: Veteran, member: Member) {
  const isLast = campaign.aftermaths.findLast(({ veterans }) => veterans.some((each) => each.member === member.id));
  const diedOfIt =
    member.fate === 'dead' && campaign.journal.findLast((each) => each.member === member.id)?.fight === fight;
  const isHeld = member.captivity !== undefined && isLast?.fight === fight;
  const lot: Lot = diedOfIt ? 'dead' : isHeld ? 'captive' : veteran.state;
  const earned = diedOfIt ? 0 : sum(veteran.earned.map(({ points }) => points));
  // A fight is dated by the day whose end brought it on.
  const isFresh = isLast?.fight === fight && day >= campaign.day - 1;
  const ailments = isFresh && !diedOfIt ? member.ailments.filter(({ name }) => name === BATTERED) : [];
  return { lot, ailments, after: Math.max(veteran.before + earned, (isFresh && member.sheet.experience) || 0) };
}

export function accountOf(game: Game, aftermath: Aftermath, gang: string) {
  const { campaign } = game;
  const isGm = campaign.mode === 'gm';
  const known = campaign.journal.filter((entry) => entry.fight === aftermath.fight && (isGm || isKnownTo(entry, gang)));
  // The line that gives the result parts the aftermath from what led to the fight.
  const result = OPENINGS.result(aftermath.name, placeOf(game, aftermath.place).name);
  const entries = known.slice(1 + known.findLastIndex(({ text, member }) => !member && text.startsWith(result)));
  const choices = campaign.choices.filter(
    ({ scope }) => scope.fight === aftermath.fight && (isGm || scope.gang === gang),
  );
  const sides = aftermath.sides
    .map((side, place) => {
      const veterans = aftermath.veterans.filter((veteran) => veteran.side === place);
      const isOpen = veterans.length > 0 && (isGm || side.gang === gang);
      const stories = (isOpen ? veterans : []).map((veteran): Story => {
        const member = memberOf(game, veteran.member);
        const concerns = (about: { member?: string; gang?: string }) =>
          about.member === member.id && about.gang === side.gang;
        return {
          veteran,
          member,
          ...outcomeFor(game, aftermath, veteran, member),
          isLeft: aftermath.winner !== null && aftermath.winner !== place,
          entries: entries.filter(concerns),
          choices: choices.filter(({ scope }) => concerns(scope)),
        };
      });
      return { ...side, place, veterans, stories };
    })
    .toSorted((a, b) => Number(b.gang === gang) - Number(a.gang === gang));
  const stories = sides.flatMap((side) => side.stories);
  // Where both gangs hear the same news, the viewer's own telling is kept.
  const told = new Set(stories.flatMap((story) => story.entries.map(({ text }) => text)));
  const news = entries
    .filter((entry) => !told.has(entry.text))
    .filter((entry, _, all) => {
      const twins = all.filter(({ text }) => text === entry.text);
      return entry.gang === gang || entry === (twins.find((twin) => twin.gang === gang) ?? twins[0]);
    });
  const decisions = choices.filter((choice) => !stories.some((story) => story.choices.includes(choice)));
  return { sides, news, decisions, choices };
}

export type Account = ReturnType<typeof accountOf>;
