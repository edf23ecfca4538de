// Fighters as `ulysses check` reports them.
import type { Fighter, FighterFile, Stats } from '../../content/gang';
import { findNamed } from '../../content/names';
import { STAT_KEYS } from '../../gang/advances';
import { scoresOf } from '../../gang/creation';
import { equip, weaponFrom } from '../../gang/equip';
import { PLAIN_FIGHTER } from '../../gang/prices';
import { printedSave } from '../../gang/printedSave';
import { profileOf } from '../../gang/profiles';
import { wholeMarket } from '../../ruleset/books/market';

const namesOf = (items: readonly { name: string }[]) => items.map(({ name }) => name);

export function reportOfKit({ name, role, leader, hates, notes, ...kit }: Fighter) {
  return {
    name,
    role,
    leader,
    stats: kit.stats as Record<string, number | null>,
    scores: Object.fromEntries(scoresOf(wholeMarket(), kit).map(({ name, value }) => [name, value])),
    weapons: kit.weapons.map(({ id, name }) => wholeMarket().weapons.find((plain) => plain.id === id)?.name ?? name),
    fittings: kit.weapons.map(({ fittings }) => namesOf(fittings)),
    armour: kit.armour?.name ?? null,
    save: printedSave(kit),
    gear: namesOf(kit.gear),
    skills: namesOf(kit.skills),
    hates,
    notes,
  };
}

/** Kit is given as it is listed, before grenades are stacked and loose fittings are put on. */
export function reportOfFile(
  file: Omit<FighterFile, 'stats'>,
  stats: Partial<Stats>,
  cost: number | undefined,
  faults: string[],
) {
  const kit = equip(wholeMarket(), { ...file, stats: PLAIN_FIGHTER.stats });
  const weapons = file.weapons.map((entry) => weaponFrom(wholeMarket(), entry));
  const goods = [...wholeMarket().gear, ...wholeMarket().ammo, ...wholeMarket().weapons];
  return {
    ...reportOfKit({ ...file, ...kit, weapons }),
    stats: Object.fromEntries(STAT_KEYS.map((stat) => [stat, stats[stat] ?? null])),
    armour: file.armour ? (kit.armour?.name ?? null) : null,
    gear: file.gear.map((name) => findNamed(goods, 'gear', name).name),
    experience: file.experience ?? null,
    bio: file.bio,
    profile: profileOf(wholeMarket(), file)?.name ?? null,
    cost: cost ?? null,
    faults,
  };
}

export type FighterReport = ReturnType<typeof reportOfKit> & Partial<ReturnType<typeof reportOfFile>>;

export function fighterLines({ name, role, leader, stats, save, fittings, ...fighter }: FighterReport) {
  const weapons = fighter.weapons.map((weapon, slot) =>
    fittings[slot].length ? `${weapon} (${fittings[slot].join(', ')})` : weapon,
  );
  const figures = STAT_KEYS.map((stat) => `${stat.toUpperCase()} ${stats[stat] ?? '?'}`);
  const rows = [
    ['Stats', [...figures, `Sv ${save ? `${save}+` : '-'}`].join('  ')],
    [
      'Scores',
      Object.entries(fighter.scores)
        .map((score) => score.join(' '))
        .join(', '),
    ],
    ['Weapons', weapons.join(', ') || 'none'],
    ['Armour', fighter.armour ?? 'none'],
    ['Gear', fighter.gear.join(', ')],
    ['Skills', fighter.skills.join(', ')],
    ['Hates', fighter.hates.join(', ')],
    ['XP', String(fighter.experience ?? '')],
    ['Hired as', fighter.profile === null ? 'no profile' : (fighter.profile ?? '')],
    ['Cost', fighter.cost ? `${fighter.cost} thrones` : ''],
    ['Text', Object.keys(fighter.bio ?? {}).join(', ')],
    ...fighter.notes.map((note) => ['Note', note]),
    ...(fighter.faults ?? []).map((fault) => ['Fault', fault]),
  ];
  return [
    `${name} (${role}${leader && !/leader/i.test(role) ? ', leader' : ''})`,
    ...rows.filter(([, text]) => text).map(([label, text]) => `  ${label.padEnd(8)} ${text}`),
  ];
}
