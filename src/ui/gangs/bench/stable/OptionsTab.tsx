import './stable.css';
import '../skills.css';
import '../wares.css';
import type { ComponentChildren } from 'preact';
import { playSound } from '../../../../audio/sounds';
import type { FighterFile } from '../../../../content/gang';
import type { Profile } from '../../../../content/profile';
import { STAT_NAMES } from '../../../../content/words';
import { kitOfProfile } from '../../../../gang/stable/creatures';
import { UPGRADES, upgradeName, upgradePrice, upgradesOf, withUpgrade } from '../../../../gang/stable/upgrades';
import { effectOf } from '../../../../present/qualities';
import { wholeMarket } from '../../../../ruleset/books/market';
import { useFighter } from '../../builder/context';
import { fighterOf } from '../../model/appraisal';
import { briefOf } from '../../model/effects';
import { abilitiesOf, gangersIn, handlessProfileOf, masterOf, withAbility, withMaster } from '../../model/stable';
import { Likeness } from '../../parts/Likeness';
import { Thrones } from '../../parts/Thrones';
import { Rack } from '../Racks';
import { MountedGuns } from './MountedGuns';

interface OptionProps {
  name: string;
  price: number;
  on: boolean;
  onClick(): void;
  children: ComponentChildren;
}

const Option = ({ name, price, on, onClick, children }: OptionProps) => (
  <li>
    <button
      type="button"
      class="skill"
      aria-pressed={on}
      onClick={() => {
        playSound('click');
        onClick();
      }}
    >
      <b class="display">{name}</b>
      {on ? <small>Chosen</small> : price ? <Thrones amount={price} /> : <small>Free</small>}
      <span>{children}</span>
    </button>
  </li>
);

function abilityText(kind: Profile) {
  const [weapon] = kitOfProfile(wholeMarket(), kind).weapons.slice(-1);
  return `${briefOf(weapon)}\n${effectOf(weapon)}`;
}

interface BeastProps {
  profile: Profile;
  fighter: FighterFile;
  onChange(fighter: FighterFile): void;
}

export function Abilities({ profile, fighter, onChange }: BeastProps) {
  const kinds = abilitiesOf(profile);
  const [plain] = kinds;
  return (
    <section>
      <h3>One ability</h3>
      <ul class="skill-cards">
        {kinds.map((kind) => (
          <Option
            key={kind.id}
            name={kind.ability?.name ?? 'None'}
            price={Number(kind.cost) - Number(plain.cost)}
            on={kind === profile}
            onClick={() => onChange(withAbility(fighter, kind))}
          >
            {kind === plain ? 'It has only its claws.' : abilityText(kind)}
          </Option>
        ))}
      </ul>
    </section>
  );
}

export function Upgrades({ profile, fighter, onChange }: BeastProps) {
  const bought = upgradesOf(profile, fighter);
  return (
    <section>
      <h3>
        Upgrades <small>One of each, and each costs more than the last</small>
      </h3>
      <ul class="skill-cards upgrades">
        {UPGRADES.map((upgrade) => (
          <Option
            key={upgrade}
            name={upgradeName(upgrade)}
            price={upgradePrice(profile, bought.length)}
            on={bought.includes(upgrade)}
            onClick={() => onChange(withUpgrade(profile, fighter, upgrade, !bought.includes(upgrade)))}
          >
            {upgrade === 'save'
              ? `Save ${Number(profile.save) - 1}+`
              : `${STAT_NAMES[upgrade]} ${profile.stats[upgrade] + 1}`}
          </Option>
        ))}
      </ul>
    </section>
  );
}

function Masters() {
  const { editor, gang, livery } = useFighter();
  const gangers = gangersIn(gang.fighters);
  const master = masterOf(gang.fighters, editor.place.value);
  return (
    <section class="masters">
      <h3>
        Master <small>It follows its master in the gang’s list</small>
      </h3>
      {!master && <p class="note">Hire a ganger to be its master.</p>}
      <Rack
        label="Master"
        options={gangers.map((ganger) => ({
          name: ganger.name,
          worn: ganger === master,
          picture: <Likeness of={ganger} livery={livery} />,
          wear() {
            const { fighters, place } = withMaster(gang.fighters, editor.place.value, ganger);
            editor.change({ fighters }, { place });
          },
        }))}
      />
    </section>
  );
}

/** For a vehicle, a beast or a creature: its rules, and only the choices that it has. */
export function OptionsTab() {
  const { editor, fighter } = useFighter();
  const profile = handlessProfileOf(fighter);
  const { skills, nature } = fighterOf(fighter);
  if (!profile) return null;
  const beast = { profile, fighter, onChange: (changed: FighterFile) => editor.replaceFighter(changed) };
  return (
    <div class="scroller skill-tables stable">
      <section>
        <h3>Rules</h3>
        {skills.map((skill) => (
          <p key={skill.id} class="own-rule">
            <b class="display">{skill.name}</b> {effectOf(skill)}
          </p>
        ))}
      </section>
      {nature?.pet && <Masters />}
      {abilitiesOf(profile).length > 1 && <Abilities {...beast} />}
      {profile.upgradeCost && <Upgrades {...beast} />}
      {profile.mounts > 0 && <MountedGuns profile={profile} />}
    </div>
  );
}
