// The battle being set up, as plain data that outlasts a reload.
import { effect } from '@preact/signals';
import { readLevel } from '../../board/level';
import { loadBooks } from '../../ruleset/books/library';
import { builtInLevels } from '../../ruleset/catalogue';
import { scenarioNamed } from '../../ruleset/scenarios';
import { draftOf, keepDraft } from '../../storage/drafts';
import { restorePacks } from '../../storage/packs';
import { currentDraft, type Draft, type DraftSeat, hasDraft, revise, rollLevel, setupFrom } from './draft';
import { type GangChoice, isSame, readGangFile } from './gangChoices';
import { savedIdOf, savedLevel } from './map/useSavedMaps';

const NAME = 'setup';

const plainOf = ({ scenario, levels, gangs, level, random, ...rest }: Draft) => ({
  ...rest,
  scenario: scenario.id,
  levels: levels.slice(builtInLevels().length).map(({ file }) => file),
  gangs: gangs.filter(({ source }) => source === 'file'),
  /** A saved map's id, a place among the levels, or -1 for the random one. */
  level: savedIdOf(level) ?? levels.indexOf(level),
  random: random.seed,
});
type Plain = ReturnType<typeof plainOf>;

const reread = async (choice: GangChoice) => ({ ...choice, file: await readGangFile(choice.file) });

async function draftFrom(plain: Plain): Promise<Draft> {
  await restorePacks();
  await loadBooks(plain.books);
  const fresh = currentDraft();
  const levels = [...fresh.levels, ...plain.levels.map((file) => readLevel(file))];
  const gangs = [...fresh.gangs, ...(await Promise.all(plain.gangs.map(reread)))];
  const random = rollLevel(plain.random);
  const reseated = async (seat: DraftSeat) => ({
    ...seat,
    choice: gangs.find((choice) => isSame(choice, seat.choice)) ?? (await reread(seat.choice)),
  });
  return {
    ...plain,
    scenario: scenarioNamed(plain.scenario),
    levels,
    gangs,
    random,
    level:
      typeof plain.level === 'string' ? (savedLevel(plain.level) ?? levels[0]) : (levels[plain.level] ?? random.level),
    seats: await Promise.all(plain.seats.map(reseated)),
    benched: await Promise.all(plain.benched.map(reseated)),
  };
}

/** There is nothing to wait for unless a reload has left a draft. One whose pack has gone since is dropped. */
export function restoreDraft() {
  const kept = !hasDraft() && draftOf(NAME);
  if (!kept) return undefined;
  return draftFrom(kept as Plain)
    .then((draft) => setupFrom(draft) && revise(draft))
    .catch(() => {});
}

/** Gives the way to stop. */
export const keepSetup = () => effect(() => keepDraft(NAME, plainOf(currentDraft())));
