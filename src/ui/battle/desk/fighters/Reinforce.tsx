import { useMemo, useState } from 'preact/hooks';
import { appearanceOf } from '../../../../art/appearances';
import { fighterSchema } from '../../../../content/gang';
import { battleBooksIn, refitted } from '../../../../ruleset/books/inForce';
import { marketOf } from '../../../../ruleset/books/market';
import { packsWithin } from '../../../../storage/packs';
import { Choices } from '../../../common/controls/Choices';
import { Select } from '../../../common/controls/Select';
import { useLoaded } from '../../../common/hooks/useLoaded';
import { FullFigure } from '../../../common/Pictures';
import { teamStyle } from '../../../common/SideMark';
import { ProfileOptions } from '../../../gangs/builder/hiring/ProfileOptions';
import { fighterOf } from '../../../gangs/model/appraisal';
import { freeName } from '../../../gangs/model/names';
import { savedChoices } from '../../../setup/gangChoices';
import { useBridge, useDesk } from '../../context';
import { type Candidate, gangOf, kitsOf, sheetsIn } from './candidates';
import { Placing } from './Placing';

const SOURCES = (['A profile', 'A saved gang', 'A sheet'] as const).map((value) => ({ value, name: value }));

function Newcomer({ side, candidates }: { side: number; candidates: Candidate[] }) {
  const { session } = useBridge();
  const [place, setPlace] = useState(0);
  const [typed, setTyped] = useState('');
  const { file, doubts = [] } = candidates[place] ?? candidates[0];
  const taken = session.world.value.fighter.map(({ name }) => name);
  const name = freeName(fighterSchema.shape.name.safeParse(typed).data ?? file.name, taken);
  const equipped = useMemo(() => refitted(fighterOf(file), session.setup.terms.rules), [file]);
  const recruit = { ...equipped, name, leader: false };
  return (
    <>
      <div class="row">
        {candidates.length > 1 && (
          <Select
            label="Which one"
            options={candidates.map(({ name }, value) => ({ value, name }))}
            value={place}
            onChange={setPlace}
          />
        )}
        <input
          aria-label="Name"
          placeholder={name}
          maxLength={55}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </div>
      <div class="newcomer">
        <FullFigure of={appearanceOf(session.setup.sides[side], side, recruit)} height={220} />
        <p class="display">
          {Object.entries(recruit.stats)
            .map(([stat, value]) => `${stat} ${value}`)
            .join(' · ')}
        </p>
        <p class="note">{recruit.weapons.map((weapon) => weapon.name).join(', ') || 'Unarmed'}</p>
      </div>
      {doubts.map((doubt) => (
        <p key={doubt} class="doubt">
          {doubt}
        </p>
      ))}
      <Placing verb="Add" brush={{ name: `Add ${name}`, at: (to) => ({ type: 'addFighter', side, recruit, to }) }} />
    </>
  );
}

export function Reinforce({ side }: { side: number }) {
  const [{ session }, { sheet }] = [useBridge(), useDesk()];
  const world = session.world.value;
  const seat = session.setup.sides[side];
  const { books = [] } = world.terms;
  const { value: packs = [] } = useLoaded(() => packsWithin(books), []);
  const market = marketOf([...books, ...packs]);
  const [source, setSource] = useState(SOURCES[0].value);
  const [profile, setProfile] = useState(
    market.profiles.find(({ groupName, character }) => groupName === seat.name && !character) ?? market.profiles[0],
  );
  const saved = useLoaded(savedChoices, []);
  const { candidates, fault } = useMemo((): { candidates: Candidate[]; fault?: string } => {
    const gang = gangOf(seat, world);
    if (source === 'A profile') return { candidates: kitsOf(gang, profile) };
    if (source === 'A sheet') return sheet.value.trim() ? sheetsIn(market, gang, sheet.value) : { candidates: [] };
    const suited = (saved.value ?? []).filter(({ file }) =>
      battleBooksIn(file.books).every((id) => books.includes(id)),
    );
    const all = suited.flatMap(({ file: { name, fighters } }) =>
      fighters.map((file) => ({ name: `${file.name} (${name})`, file })),
    );
    return {
      candidates: all,
      fault:
        saved.error?.message ??
        (all.length
          ? undefined
          : `This browser has no saved gang${saved.value?.length ? ' that needs only this battle’s books' : ''}.`),
    };
  }, [source, profile, sheet.value, saved, world.fighter, market]);
  return (
    <section class="dossier" aria-label="Add a fighter" style={teamStyle(seat.livery)}>
      <h2 class="clipped">Join {seat.name}</h2>
      <Choices label="From" options={SOURCES} value={source} onChange={setSource} />
      {source === 'A profile' && (
        <select
          aria-label="Profile"
          value={profile.id}
          onChange={({ currentTarget }) =>
            setProfile(market.profiles.find(({ id }) => id === currentTarget.value) ?? profile)
          }
        >
          <ProfileOptions of={market.profiles} />
        </select>
      )}
      {source === 'A sheet' && (
        <textarea
          aria-label="Character sheet"
          placeholder="Paste a character sheet"
          rows={4}
          value={sheet.value}
          onInput={({ currentTarget }) => {
            sheet.value = currentTarget.value;
          }}
        />
      )}
      {fault && <p class="doubt">{fault}</p>}
      {candidates.length > 0 && <Newcomer key={source + profile.id} side={side} candidates={candidates} />}
    </section>
  );
}
