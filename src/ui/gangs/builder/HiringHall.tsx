import './hiring.css';
import quill from 'icon:scroll-unfurled';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { FighterFile } from '../../../content/gang';
import type { Profile } from '../../../content/profile';
import { counted } from '../../../content/words';
import { whyNot } from '../../../gang/legality';
import { profileOf, variantsOf } from '../../../gang/profiles';
import { kitOfProfile } from '../../../gang/stable/creatures';
import { kitWords } from '../../../present/kitWords';
import { effectOf } from '../../../present/qualities';
import { MARKET } from '../../../ruleset/profiles';
import { Choices } from '../../common/Choices';
import { hint } from '../../common/hint';
import { Glyph, Icon } from '../../common/Icon';
import { costOf, fighterOf } from '../model/appraisal';
import { isTooDear } from '../model/offers';
import { blankNpc, recruit } from '../model/recruits';
import { abilitiesOf, withAbility } from '../model/stable';
import { Handling } from '../parts/Handling';
import { Likeness } from '../parts/Likeness';
import { StatLine } from '../parts/StatLine';
import { Thrones } from '../parts/Thrones';
import { setter, useGang } from './context';

interface CandidateProps {
  title: string;
  file: FighterFile;
  pitch: string[];
  children?: ComponentChildren;
}

function Candidate({ title, file, pitch, children }: CandidateProps) {
  const { editor, view, gang, livery } = useGang();
  const { fighters } = gang;
  const { total } = costOf(file);
  const kit = fighterOf(file);
  const { weapons, armour, gear } = kitWords(kit);
  const warnings = [
    ...whyNot(MARKET, { fighters }, fighters.length, file).map(({ reason }) => reason),
    ...(isTooDear(gang, total) ? ['Over the budget.'] : []),
  ];
  function hire() {
    view.dialog.value = undefined;
    if (kit.nature?.handless) view.tab.value = 'Options';
    editor.change({ fighters: [...fighters, file] }, { place: fighters.length });
  }
  return (
    <li class={`candidate ${file.look.species ? 'creature' : ''}`}>
      <Likeness of={file} livery={livery} height={300} />
      <h3>{title}</h3>
      <StatLine kit={kit} />
      <div>
        {kit.nature && <Handling kit={kit} mounts={profileOf(MARKET, file)?.mounts} />}
        {children}
        {[...pitch, [...weapons, ...(kit.nature ? [] : armour), ...gear].join(', ')].filter(Boolean).map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p>
          {kit.skills
            .filter(({ id }) => id !== file.profile)
            .map((skill, place) => (
              <span key={skill.id} {...hint(effectOf(skill), skill.name)}>
                {place > 0 && ', '}
                {skill.name}
              </span>
            ))}
        </p>
        {warnings.map((warning) => (
          <p key={warning} class="bad">
            <Icon name="warning" /> {warning}
          </p>
        ))}
      </div>
      <button type="button" class={`button ${warnings.length ? '' : 'primary'}`} onClick={hire}>
        Hire <span class="unseen">{title} for</span> <Thrones amount={total} />
      </button>
    </li>
  );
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
  const pitch = [
    profile.freeAdvances ? `${counted(profile.freeAdvances, 'free advance')} in stats or skills.` : '',
    profile.heavy ? 'May use heavy weapons.' : '',
    profile.origin === 'hire' && !profile.freeAdvances ? 'No free advances.' : '',
    profile.origin === 'stable' ? effectOf(kitOfProfile(MARKET, profile).skills[0]) : '',
    profile.upgradeCost ? `Four upgrades, from ${profile.upgradeCost} thrones.` : '',
  ];
  return (
    <Candidate title={profile.name} file={file} pitch={pitch}>
      {variants.length > 1 && (
        <select
          aria-label={`${kinds.length > 1 ? 'Ability' : 'Kit'} of ${profile.name}`}
          value={pick}
          onChange={(event) => setPick(event.currentTarget.selectedIndex)}
        >
          {variants.map(({ name }, index) => (
            <option key={index} value={index}>
              {name || 'Nothing more'}
            </option>
          ))}
        </select>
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
  const { editor, view, gang } = useGang();
  const { profiles } = MARKET;
  const groups = new Map(
    profiles
      .toSorted((a, b) => SHELF_ORDER.indexOf(b.origin) - SHELF_ORDER.indexOf(a.origin))
      .map(({ group, groupName }) => [group, groupName]),
  );
  const [group, setGroup] = useState(profiles[0].group);
  const offered = profiles.filter((profile) => profile.group === group && !profile.ability);
  const { origin } = offered[0];
  return (
    <div class="hiring-hall">
      <div class="chips">
        <Choices
          label="Profiles"
          options={Array.from(groups, ([value, name]) => ({ value, name }))}
          value={group}
          onChange={setGroup}
        />
        <button type="button" class="button" onClick={setter(view.dialog, 'paste')}>
          <Glyph body={quill} /> Paste a sheet
        </button>
      </div>
      {origin !== 'hire' && <p class="note">{PROVENANCE[origin]}</p>}
      <ul>
        {offered.map((profile, place) => (
          <ProfileCandidate key={profile.id} profile={profile} place={place} />
        ))}
        {origin === 'hire' && (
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
