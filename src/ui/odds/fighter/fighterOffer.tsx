// Everyone who can be set in a corner.
import type { FighterFile, GangFile } from '../../../content/gang';
import type { Livery } from '../../../content/look';
import { fighterOfProfile } from '../../../gang/profiles';
import { kitWords, statWords } from '../../../present/kitWords';
import { gangFilesOf, marketOf } from '../../../ruleset/books/market';
import { teamStyle } from '../../common/SideMark';
import { fighterOf } from '../../gangs/model/appraisal';
import { freeName } from '../../gangs/model/names';
import { blankNpc, liveryOf, lookFor, newGang } from '../../gangs/model/recruits';
import { Likeness } from '../../gangs/parts/Likeness';
import { type Duellist, duellistOf } from '../model/matchup';
import type { Offer, Pick } from './Picker';

export function fighterOffer(
  title: string,
  saved: readonly GangFile[],
  books: GangFile['books'],
  take: (duellist: Duellist, books: GangFile['books']) => void,
): Offer {
  const nobody = newGang();
  const { profiles } = marketOf(books);

  function pickOf(fighter: FighterFile, livery: Livery, kind: string, own?: GangFile['books']): Pick {
    const kit = fighterOf(fighter);
    return {
      name: fighter.name,
      text: [kind, statWords(kit.stats).join(' \u00a0'), Object.values(kitWords(kit)).flat().join(', ')].join('\n'),
      picture: (
        <span style={teamStyle(livery)}>
          <Likeness of={fighter} livery={livery} />
        </span>
      ),
      take: () => take(duellistOf(fighter, livery), own),
    };
  }

  const rosterOf = (gang: GangFile) =>
    gang.fighters.map((fighter) => pickOf(fighter, liveryOf(gang), `${fighter.role}, ${gang.name}`, gang.books));
  const profilesOf = (group: string, gang: GangFile) =>
    profiles
      .filter((profile) => profile.group === group)
      .map((profile, place) => {
        const look = lookFor(nobody, { seed: profile.id, place }, profile);
        return pickOf(fighterOfProfile(profile, undefined, { look }), liveryOf(gang), `Profile, ${profile.groupName}`);
      });

  const gangs = gangFilesOf(books);
  const blank = { ...blankNpc(nobody, { seed: 'custom', place: 0 }), name: 'Custom fighter' };
  const shelves = [
    ...saved.map((gang) => ({ name: `${gang.name} (saved)`, picks: rosterOf(gang) })),
    ...gangs.map(({ id, name, value }) => ({ name, picks: [...rosterOf(value), ...profilesOf(id, value)] })),
    ...[...new Map(profiles.map(({ group, groupName }) => [group, groupName]))]
      .filter(([group]) => !gangs.some(({ id }) => id === group))
      .map(([id, name]) => ({ name, picks: profilesOf(id, nobody) })),
    { name: 'Custom', picks: [pickOf(blank, liveryOf(nobody), 'Plain stats and no kit, to build on')] },
  ];
  const names: string[] = [];
  for (const { name } of shelves) names.push(freeName(name, names));
  return { title, shelves: shelves.map(({ picks }, place) => ({ name: names[place], picks })) };
}
