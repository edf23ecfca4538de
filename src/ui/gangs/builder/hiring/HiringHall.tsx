import quill from 'icon:scroll-unfurled';
import { useMemo, useState } from 'preact/hooks';
import type { Profile } from '../../../../content/profile';
import { whyNot } from '../../../../gang/legality';
import { variantsOf } from '../../../../gang/profiles';
import { BookBadge, BooksButton } from '../../../common/books/BookBadge';
import { Choices } from '../../../common/controls/Choices';
import { Select } from '../../../common/controls/Select';
import { Glyph } from '../../../common/Icon';
import { costOf, fighterOf } from '../../model/appraisal';
import { isTooDear } from '../../model/offers';
import { blankNpc, recruit } from '../../model/recruits';
import { abilitiesOf, withAbility } from '../../model/stable';
import { Thrones } from '../../parts/Thrones';
import { setter, useGang } from '../context';
import { CandidateCard, type CandidateProps, pitchOf } from './CandidateCard';

function Candidate(props: CandidateProps) {
  const { title, file } = props;
  const { editor, view, gang, livery, market } = useGang();
  const { fighters } = gang;
  const { total } = costOf(file, market);
  const kit = fighterOf(file);
  const warnings = [
    ...whyNot(market, { fighters }, fighters.length, file).map(({ reason }) => reason),
    ...(isTooDear(gang, total) ? ['Over the budget.'] : []),
  ];
  function hire() {
    view.dialog.value = undefined;
    if (kit.nature?.handless) view.tab.value = 'Options';
    editor.change({ fighters: [...fighters, file] }, { place: fighters.length });
  }
  const button = (
    <button type="button" class={`button ${warnings.length ? '' : 'primary'}`} onClick={hire}>
      Hire <span class="unseen">{title} for</span> <Thrones amount={total} />
    </button>
  );
  return <CandidateCard {...props} livery={livery} books={gang.books} warnings={warnings} button={button} />;
}

function ProfileCandidate({ profile, place }: { profile: Profile; place: number }) {
  const { editor, gang } = useGang();
  const [pick, setPick] = useState(0);
  const kinds = abilitiesOf(profile);
  const variants = kinds.flatMap((kind) =>
    variantsOf(kind).map((kit) => ({
      kind,
      kit,
      name: kinds.length > 1 ? (kind.ability?.name ?? 'No ability') : kit.name,
    })),
  );
  const file = useMemo(() => {
    const { kind, kit } = variants[pick];
    const hired = recruit(gang, { seed: editor.id, place }, profile, kit);
    return kind === profile ? hired : withAbility(hired, kind);
  }, [gang, pick]);
  return (
    <Candidate title={profile.name} file={file} pitch={pitchOf(profile)}>
      {variants.length > 1 && (
        <Select
          label={`${kinds.length > 1 ? 'Ability' : 'Kit'} of ${profile.name}`}
          options={variants.map(({ name }, place) => ({ value: place, name: name || 'Nothing more' }))}
          value={pick}
          onChange={setPick}
        />
      )}
    </Candidate>
  );
}

/** The last comes first, and the rest after these. */
const SHELF_ORDER = ['stable', 'hire'];

const PROVENANCE = {
  ours: 'These profiles are ours, since the book prints none. Their prices are ours.',
  printed: 'These profiles stand as the book prints them. Their prices are ours.',
  stable: 'At the book’s prices. Guns and upgrades are added once it is bought.',
  wild: 'For a GM’s side. The book rates the six vermin, and the other prices are ours.',
};

export function HiringHall() {
  const { editor, view, gang, market } = useGang();
  const profiles = market.profiles.filter(({ origin }) => !view.crew || origin === 'hire');
  const groups = new Map(
    profiles
      .toSorted((a, b) => SHELF_ORDER.indexOf(b.origin) - SHELF_ORDER.indexOf(a.origin))
      .map(({ group, groupName }) => [group, groupName]),
  );
  const [wanted, setGroup] = useState('');
  const group = groups.has(wanted) ? wanted : profiles[0].group;
  const offered = profiles.filter((profile) => profile.group === group && !profile.ability);
  const { origin, book } = offered[0];
  return (
    <div class="hiring-hall">
      <div class="chips">
        {groups.size > 1 && (
          <Choices
            label="Profiles"
            options={Array.from(groups, ([value, name]) => ({ value, name }))}
            value={group}
            onChange={setGroup}
          />
        )}
        <button type="button" class="button" onClick={setter(view.dialog, 'paste')}>
          <Glyph body={quill} /> Paste a sheet
        </button>
        {!view.crew && !gang.fighters.length && (
          <BooksButton books={gang.books} onClick={setter(view.dialog, 'books')} />
        )}
      </div>
      {book ? (
        <p>
          <BookBadge id={book} />
        </p>
      ) : (
        origin !== 'hire' && <p class="note">{PROVENANCE[origin]}</p>
      )}
      <ul>
        {offered.map((profile, place) => (
          <ProfileCandidate key={profile.id} profile={profile} place={place} />
        ))}
        {origin === 'hire' && !view.crew && (
          <Candidate
            title="Custom NPC"
            file={blankNpc(gang, { seed: editor.id, place: offered.length })}
            pitch={['For a GM: any stats, save, skills and kit, priced by what you give it.']}
          />
        )}
      </ul>
    </div>
  );
}
