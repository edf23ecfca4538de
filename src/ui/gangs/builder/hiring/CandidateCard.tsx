import './hiring.css';
import type { ComponentChildren } from 'preact';
import type { FighterFile } from '../../../../content/gang';
import type { Livery } from '../../../../content/look';
import type { Profile } from '../../../../content/profile';
import { counted } from '../../../../content/words';
import { creationOf } from '../../../../gang/creation';
import { profileOf } from '../../../../gang/profiles';
import { kitOfProfile } from '../../../../gang/stable/creatures';
import { kitWords } from '../../../../present/kitWords';
import { effectOf } from '../../../../present/qualities';
import { kitUnder } from '../../../../ruleset/books/inForce';
import { wholeMarket } from '../../../../ruleset/books/market';
import { hint } from '../../../common/hint';
import { Icon } from '../../../common/Icon';
import { fighterOf } from '../../model/appraisal';
import { Handling } from '../../parts/Handling';
import { Likeness } from '../../parts/Likeness';
import { StatLine } from '../../parts/StatLine';

export const pitchOf = (profile: Profile) => [
  creationOf(wholeMarket(), profile)
    ? `${counted(profile.freeAdvances, 'point')} to spend on skills.`
    : profile.freeAdvances
      ? `${counted(profile.freeAdvances, 'free advance')} in stats or skills.`
      : '',
  profile.heavy ? 'May use heavy weapons.' : '',
  profile.origin === 'hire' && !profile.freeAdvances ? 'No free advances.' : '',
  profile.origin === 'stable' ? effectOf(kitOfProfile(wholeMarket(), profile).skills[0]) : '',
  profile.upgradeCost ? `Four upgrades, from ${profile.upgradeCost} thrones.` : '',
];

export interface CandidateProps {
  title: string;
  file: FighterFile;
  pitch: string[];
  children?: ComponentChildren;
}

interface CandidateCardProps extends CandidateProps {
  livery: Livery;
  books: readonly string[] | undefined;
  warnings?: string[];
  button: ComponentChildren;
}

export function CandidateCard({
  title,
  file,
  livery,
  books,
  pitch,
  warnings = [],
  button,
  children,
}: CandidateCardProps) {
  const kit = fighterOf(file);
  const { weapons, armour, gear } = kitWords(kit);
  return (
    <li class={`candidate ${file.look.species ? 'creature' : ''}`}>
      <Likeness of={file} livery={livery} height={300} />
      <h3>{title}</h3>
      <StatLine kit={kitUnder(kit, books)} />
      <div>
        {kit.nature && <Handling kit={kit} mounts={profileOf(wholeMarket(), file)?.mounts} />}
        {children}
        {[...pitch, [...weapons, ...(kit.nature ? [] : armour), ...gear].join(', ')].filter(Boolean).map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p>
          {kit.skills
            .filter(({ id }) => id !== file.profile)
            .map((skill, place) => (
              <span key={skill.name} {...hint(effectOf(skill), skill.name)}>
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
      {button}
    </li>
  );
}
