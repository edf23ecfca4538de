import type { Kit } from '../../content/gang';
import type { KitOption, Profile } from '../../content/profile';
import { STAT_KEYS } from '../../gang/advances';
import { fighterCost, gangCost } from '../../gang/cost';
import { equip } from '../../gang/equip';
import { printedSave } from '../../gang/printedSave';
import { fighterOfProfile, variantsOf } from '../../gang/profiles';
import { rankOf } from '../../gang/ranks';
import { kitWords } from '../../present/kitWords';
import { loadedBooks } from '../../ruleset/books/library';
import { gangFilesOf, marketOf, wholeMarket } from '../../ruleset/books/market';
import { listing, Name } from './listing';

const kitEntry = (kit: Kit) => ({
  stats: kit.stats,
  save: printedSave(kit),
  weapons: kit.weapons.map(Name),
  armour: kit.armour?.name ?? null,
  gear: kit.gear.map(Name),
  skills: kit.skills.map(Name),
});

function kitText(profile: Profile) {
  const wordsFor = (option: KitOption) => {
    const { weapons, gear } = kitWords(equip(wholeMarket(), { stats: profile.stats, ...option }));
    return [...weapons, ...gear];
  };
  const choices = profile.choices.map((options) =>
    options.map((option) => wordsFor(option).join(' and ')).join(' or '),
  );
  const fixed = wordsFor({ weapons: profile.weapons, gear: profile.gear });
  return [...choices, ...fixed, profile.armour].filter(Boolean).join('; ');
}

export function profileEntry(profile: Profile) {
  const { id, name, aliases, origin, group, role, stats, heavy, freeAdvances, experience = null, notes } = profile;
  const variants = variantsOf(profile).map((variant) => {
    const file = fighterOfProfile(profile, variant);
    return {
      name: variant.name,
      cost: fighterCost(marketOf(profile.book ? [profile.book] : []), file).total,
      weapons: file.weapons,
      gear: file.gear,
    };
  });
  return {
    ...{ id, name, aliases, group, role, origin, ours: origin === 'ours' },
    ...(profile.book && { book: profile.book }),
    ...kitEntry(equip(wholeMarket(), fighterOfProfile(profile))),
    ...{ stats, cost: profile.cost ?? null, experience, rank: experience === null ? null : rankOf(experience) },
    ...{ freeAdvances, heavy, kit: kitText(profile), variants, notes },
  };
}

function priceText({ cost, variants }: ReturnType<typeof profileEntry>) {
  const prices = variants.map((variant) => variant.cost);
  return cost ?? `(${[...new Set([Math.min(...prices), Math.max(...prices)])].join('–')})`;
}

export const STAT_COLUMNS: Record<string, (entry: ReturnType<typeof kitEntry>) => string | number> = {
  ...Object.fromEntries(STAT_KEYS.map((key) => [key.toUpperCase(), ({ stats }: Pick<Kit, 'stats'>) => stats[key]])),
  Save: ({ save }) => (save ? `${save}+` : ''),
};

export const listProfiles = () =>
  listing(
    wholeMarket().profiles.map(profileEntry),
    {
      Name: ({ name, ours }) => (ours ? `${name} *` : name),
      ...STAT_COLUMNS,
      Cost: priceText,
      XP: ({ experience }) => experience ?? '',
      Free: ({ origin, freeAdvances }) => (origin === 'hire' ? freeAdvances : ''),
      'Kit and skills': ({ kit, skills }) => [kit, skills.join(', ')].filter(Boolean).join('. Skills: '),
    },
    '* A profile of our own. A cost in brackets is our price, kit included. Free is its free advances.',
  );

export const listGangs = () =>
  listing(
    gangFilesOf(loadedBooks()).map(({ id, name, value: file }) => ({
      id,
      name,
      ...(file.books && { book: file.books[0] }),
      blurb: file.blurb,
      personality: file.personality ?? null,
      ours: Boolean(file.ours),
      cost: gangCost(marketOf(file.books), file).total,
      profiles: wholeMarket()
        .profiles.filter(({ group }) => group === id)
        .map((profile) => profile.id),
      fighters: file.fighters.map((fighter) => ({
        name: fighter.name,
        role: fighter.role,
        ...kitEntry(equip(wholeMarket(), fighter)),
      })),
    })),
    {
      Name,
      Profiles: ({ ours, book }) => (book ? '' : ours ? 'ours' : 'printed'),
      Cost: ({ cost }) => cost,
      'Standing roster': ({ fighters }) => fighters.map(({ name, role }) => `${name} (${role})`).join(', '),
    },
  );
