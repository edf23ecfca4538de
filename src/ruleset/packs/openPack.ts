import { gangFileSchema } from '../../content/gang';
import { within } from '../../content/inputError';
import { findNamed } from '../../content/names';
import type { OwnPack } from '../../content/pack';
import { parse } from '../../content/parse';
import { profileGroupSchema } from '../../content/profile';
import { z } from '../../content/zod';
import { fighterCost } from '../../gang/cost';
import { equip } from '../../gang/equip';
import { fighterOfProfile, type Market } from '../../gang/profiles';
import { parseGang } from '../../gang/readGang';
import { marketOf, marketWith } from '../books/market';
import type { OpenBook } from '../books/openBook';
import { readEach } from './entries';
import { tidied } from './figures';
import { readItems } from './readItems';

const profileSchema = profileGroupSchema.shape.profiles.element;

/** The other fields of a profile are for mustering, vehicles and beasts. */
const ownProfileSchema = profileSchema
  .omit({
    hiredAs: true,
    rate: true,
    mounts: true,
    upgradeCost: true,
    ability: true,
    choices: true,
    share: true,
    most: true,
  })
  .extend({ forHire: z.boolean().optional() });

/** A fighter that names a profile need give only what differs from it. */
function filledIn({ profiles }: Market, data: unknown, index: number) {
  const fighter = Object(data);
  if (typeof fighter.profile !== 'string') return data;
  const profile = within(`fighters[${index}].profile`, () => findNamed(profiles, 'profile', fighter.profile));
  const issued = fighterOfProfile(profile);
  return { ...issued, ...fighter, profile: issued.profile, stats: { ...issued.stats, ...tidied(fighter.stats) } };
}

/** Reads and checks every entry. The books that it needs must have been loaded. */
export function openPack(pack: OwnPack): OpenBook {
  const { id, name, file, needs } = pack;
  const base = marketOf(needs);
  const book: OpenBook = {
    id,
    name,
    traits: {},
    packs: [readItems(base, pack)],
    profileGroups: () => [],
    gangs: () => [],
  };
  const armoury = marketWith(base, [book]);
  const profiles = readEach(file, 'profiles', (entry) => {
    const profile = parse(ownProfileSchema, tidied({ role: entry.name, ...entry }));
    equip(armoury, profile);
    return profile;
  });
  const groupOf = (id: string, name: string, origin: string, among: typeof profiles) => {
    const value = { name, origin, profiles: among.map(({ forHire, ...profile }) => profile) };
    return { id, name, value: parse(profileGroupSchema, value) };
  };
  book.profileGroups = () => [groupOf(id, name, 'ours', profiles)];
  // A hire's price includes its kit.
  const unhired = marketWith(base, [book]);
  const hires = profiles.flatMap((profile) => {
    const issued = fighterOfProfile(findNamed(unhired.profiles, 'profile', profile.id));
    return profile.forHire ? { ...profile, cost: fighterCost(unhired, issued).total } : [];
  });
  const groups = [
    groupOf(
      id,
      name,
      'ours',
      profiles.filter(({ forHire }) => !forHire),
    ),
    groupOf(`${id}-hires`, `${name.slice(0, 50)} hires`, 'hire', hires),
  ];
  book.profileGroups = () => groups;
  const market = marketWith(base, [book]);
  const gangs = readEach(file, 'gangs', ({ id: gang, fighters, ...entry }) => {
    const header = { format: gangFileSchema.shape.format.value, version: 1 };
    const filled = Array.isArray(fighters) ? fighters.map((each, index) => filledIn(market, each, index)) : fighters;
    return {
      id: gang,
      name: entry.name,
      value: parseGang(market, { ...header, ...entry, books: [id], fighters: filled }),
    };
  });
  return { ...book, gangs: () => gangs };
}
