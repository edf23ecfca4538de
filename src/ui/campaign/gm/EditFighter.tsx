import { playersOf } from '../../../campaign/gangs/leadership';
import { itemsOf, kitOf, wareName, wareOf, weaponsOn, without, withWare } from '../../../campaign/members/kit';
import { fighterOf } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import type { Game } from '../../../campaign/step';
import type { FighterFile } from '../../../content/gang';
import { capitalised, STAT_NAMES } from '../../../content/words';
import { STAT_KEYS } from '../../../gang/advances';
import { weaponFrom } from '../../../gang/equip';
import { fitsOn } from '../../../gang/fittings';
import { statLabel } from '../../../gang/sheets/readStats';
import { INJURIES } from '../../../traits/injuries';
import { MUTATIONS } from '../../../traits/mutations';
import { useCampaign } from '../context';
import { MemberFace } from '../parts/MemberFace';
import { Ailments } from './Ailments';
import { Card, Chips, NumberField, Row, Select, TextField } from './controls';
import { gangsAfoot } from './pickers';
import { RulingButton, useRuling } from './ruling';

const SCARS = Object.entries({ Injuries: INJURIES, Mutations: MUTATIONS }).flatMap(([group, traits]) =>
  Object.entries(traits).map(([id, { name }]) => ({ id, name, group })),
);

export function itemOptions(game: Game) {
  const { weapons, armour, ammo } = game.rules.market;
  const groups = Object.entries({ Weapons: weapons, Armour: armour, Ammunition: ammo });
  return itemsOf(game).map((item) => ({
    id: item.name,
    name: item.name,
    group: groups.find(([, items]) => items.some((each) => each === item))?.[0] ?? 'Gear',
  }));
}

export function OwnerSelect({ member, bare }: { member: Member; bare?: boolean }) {
  const { game } = useCampaign();
  const edit = useRuling().editor('member', member.id);
  return (
    <Select
      bare={bare}
      label={bare ? `Player of ${member.sheet.name}` : 'Player'}
      none="The gang’s own"
      options={playersOf(game, member.gang)}
      value={member.owner ?? ''}
      onChange={(id) => edit(['owner'], 'the player')(id || null)}
    />
  );
}

function FateSelect({ member }: { member: Member }) {
  const { game } = useCampaign();
  const { rule } = useRuling();
  const fates = [
    ...['free', 'dead', 'gone'].map((id) => ({ id, name: capitalised(id) })),
    ...gangsAfoot(game).flatMap(({ id, name }) =>
      id === member.gang ? [] : { id: `captive ${id}`, name: `Held by ${name}` },
    ),
  ];
  function change(id: string) {
    const [fate, by] = id.split(' ');
    return rule({ type: 'setFate', member: member.id, fate: fate as Member['fate'], by });
  }
  return (
    <Select
      label="Fate"
      options={fates}
      value={member.captivity ? `captive ${member.captivity.by}` : member.fate}
      onChange={change}
    />
  );
}

function Kit({ member: { id, sheet } }: { member: Member }) {
  const { game } = useCampaign();
  const { market } = game.rules;
  const edit = useRuling().editor('member', id);
  async function change(next: FighterFile) {
    for (const part of ['weapons', 'gear', 'armour', 'save'] as const)
      if (
        JSON.stringify(next[part]) !== JSON.stringify(sheet[part]) &&
        !(await edit(['sheet', part], `the ${part}`)(next[part]))
      )
        return;
  }
  const fittings = weaponsOn(sheet).flatMap((ware, slot) => {
    const weapon = weaponFrom(market, ware);
    return itemsOf(game)
      .filter((item) => 'fits' in item && fitsOn(weapon, item) && !ware.with.includes(item.name))
      .map(({ name }) => ({ id: `${name}/${slot}`, name, group: `Fitted to ${slot + 1}. ${weapon.name}` }));
  });
  const onlyFitted = new Set([...market.ammo, ...market.gear].flatMap(({ name, fits }) => (fits.length ? name : [])));
  const loose = itemOptions(game).filter(({ name }) => !onlyFitted.has(name));
  function add(picked: string) {
    const [name, slot] = picked.split('/');
    return change(withWare(game, sheet, wareOf(game, name), slot ? Number(slot) : undefined));
  }
  return (
    <Chips
      label="Kit"
      names={kitOf(sheet).map((ware) => wareName(game, ware))}
      options={[...loose, ...fittings]}
      onAdd={add}
      onRemove={(place) => change(without(sheet, place))}
    />
  );
}

export function EditFighter({ member }: { member: Member }) {
  const { game } = useCampaign();
  const { market, sector } = game.rules;
  const { id, sheet, scars } = member;
  const edit = useRuling().editor('member', id);
  const [setSkills, setScars] = [edit(['sheet', 'skills'], 'the skills'), edit(['scars'], 'the injuries')];
  const { stats } = fighterOf(game, member);
  const changed = STAT_KEYS.filter((key) => stats[key] !== sheet.stats[key]).map(
    (key) => `${statLabel(key)} ${stats[key]}`,
  );
  const lead = sheet.leader ? (
    <small>Leader</small>
  ) : (
    <RulingButton class="button small" command={{ type: 'appoint', member: id }}>
      Make leader
    </RulingButton>
  );
  return (
    <Card title={sheet.name} tools={lead}>
      <Row>
        <MemberFace member={member} />
        <TextField label="Name" value={sheet.name} onChange={edit(['sheet', 'name'], 'the name')} />
        <TextField label="Role" value={sheet.role} onChange={edit(['sheet', 'role'], 'the role')} />
        <OwnerSelect member={member} />
        <Select
          label="Is in"
          options={sector.places}
          value={member.place}
          onChange={edit(['place'], 'the settlement')}
        />
        <FateSelect member={member} />
      </Row>
      <fieldset class="gm-stats" aria-label="Stats">
        {STAT_KEYS.map((key) => (
          <NumberField
            key={key}
            label={statLabel(key)}
            value={sheet.stats[key]}
            onChange={edit(['sheet', 'stats', key], STAT_NAMES[key])}
          />
        ))}
        <NumberField
          label="XP"
          min={0}
          value={sheet.experience ?? 0}
          onChange={edit(['sheet', 'experience'], 'the experience')}
        />
      </fieldset>
      <p class="note">
        These are unhurt{changed.length ? `; today it fights with ${changed.join(', ')}` : ''}. Setting XP rolls no
        advances: roll them under Tables.
      </p>
      <Chips
        label="Skills"
        names={sheet.skills}
        options={market.skills
          .filter(({ name }) => !sheet.skills.includes(name))
          .map(({ name, table }) => ({ id: name, name, group: table ?? 'Other' }))}
        onAdd={(name) => setSkills([...sheet.skills, name])}
        onRemove={(place) => setSkills(sheet.skills.toSpliced(place, 1))}
      />
      <Kit member={member} />
      <Chips
        label="Lasting injuries"
        names={scars.map((scar) => market.traits[scar].name)}
        options={SCARS}
        onAdd={(scar) => setScars([...scars, scar])}
        onRemove={(place) => setScars(scars.toSpliced(place, 1))}
      />
      <Ailments member={member} />
    </Card>
  );
}
