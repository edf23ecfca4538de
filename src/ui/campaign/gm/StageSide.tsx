import { creaturesOf } from '../../../campaign/fights/encounters';
import { MOST_A_SIDE } from '../../../campaign/fights/fights';
import { membersAmong, worthOf } from '../../../campaign/members/queries';
import type { FightSide } from '../../../campaign/state/waiting';
import { type Game, gangOf } from '../../../campaign/step';
import { counted } from '../../../content/words';
import { sum } from '../../../rules/dice';
import { useCampaign } from '../context';
import { Card, Chips, Row, Select, TextField } from './controls';
import { gangsAfoot, PartyPicker } from './pickers';

export interface SideDraft {
  /** Empty for a side of no gang. */
  gang: string;
  name: string;
  members: string[];
  /** The profiles of those who are in no gang. */
  profiles: string[];
}

export const sideDraft = (gang = ''): SideDraft => ({ gang, name: '', members: [], profiles: [] });

export function sideOfDraft(game: Game, { gang, name, members, profiles }: SideDraft): FightSide {
  const pack = profiles.length ? creaturesOf(game, profiles) : undefined;
  const isWild = pack?.strangers.every(({ look }) => look.species);
  const usual = gang ? gangOf(game, gang).name : pack && (isWild || profiles.length === 1) ? pack.name : 'Strangers';
  return {
    gang: gang || null,
    name: name.trim() || usual,
    members: membersAmong(game, members).map(({ id }) => id),
    strangers: pack?.strangers ?? [],
  };
}

export const profileOptions = ({ rules }: Game) =>
  rules.market.profiles
    .toSorted((a, b) => Number(b.origin === 'wild') - Number(a.origin === 'wild'))
    .map(({ id, name, groupName }) => ({ id, name, group: groupName }));

interface SideProps {
  title: string;
  draft: SideDraft;
  onChange(draft: SideDraft): void;
  /** The attackers are always a gang. */
  mayBeStrangers?: boolean;
}

export function StageSide({ title, draft, onChange, mayBeStrangers }: SideProps) {
  const { game } = useCampaign();
  const { name, members, strangers } = sideOfDraft(game, draft);
  const everyone = [...membersAmong(game, members), ...strangers.map((sheet) => ({ sheet }))];
  const strength = `${counted(everyone.length, 'fighter')} · worth ${sum(everyone.map((each) => worthOf(game, each)))}`;
  return (
    <Card
      title={title}
      colour={draft.gang ? gangOf(game, draft.gang).livery.base : undefined}
      tools={<small>{strength}</small>}
    >
      <Row>
        <Select
          label="Gang"
          none={mayBeStrangers ? 'Creatures or strangers' : undefined}
          options={gangsAfoot(game)}
          value={draft.gang}
          onChange={(gang) => onChange(sideDraft(gang))}
        />
        <TextField label="Called" value={name} onChange={(next) => onChange({ ...draft, name: next })} />
      </Row>
      {draft.gang && (
        <PartyPicker gang={draft.gang} value={members} onChange={(ids) => onChange({ ...draft, members: ids })} />
      )}
      <Chips
        label="Creatures and strangers"
        names={strangers.map((sheet) => sheet.name)}
        options={profileOptions(game)}
        onAdd={(id) => onChange({ ...draft, profiles: [...draft.profiles, id].slice(0, MOST_A_SIDE) })}
        onRemove={(place) => onChange({ ...draft, profiles: draft.profiles.toSpliced(place, 1) })}
      />
    </Card>
  );
}
