import { MOST_A_SIDE } from '../../../campaign/fights/fights';
import { territoryName } from '../../../campaign/map/territories';
import { planFor, rosterOf, whyIdle, worthOf } from '../../../campaign/members/queries';
import type { Gang } from '../../../campaign/state/gang';
import type { Member } from '../../../campaign/state/member';
import type { Game } from '../../../campaign/step';
import { capitalised } from '../../../content/words';
import { hint } from '../../common/hint';
import { toggled } from '../../common/toggled';
import { useCampaign } from '../context';
import { MemberFace } from '../parts/MemberFace';
import { type Pickable, Select } from './controls';

/** The players' gangs come first. */
const allGangs = ({ campaign }: Game) => campaign.gangs.toSorted((a, b) => Number(b.survivors) - Number(a.survivors));

export const gangsAfoot = (game: Game): Gang[] => allGangs(game).filter(({ fallen }) => !fallen);

export const territoryOptions = (game: Game, owners: readonly Gang[]): Pickable[] =>
  owners.flatMap(({ id, name, base }) =>
    game.campaign.territories
      .filter(({ owner }) => owner === id)
      .map((each) => ({
        id: each.id,
        name: capitalised(territoryName(game, each)) + (each.id === base ? ' (base)' : ''),
        group: name,
      })),
  );

/** What was picked may since have gone, and then the first stands in. */
export const pickedFrom = <Item extends { id: string }>(items: readonly Item[], id: string | undefined) =>
  items.find((item) => item.id === id) ?? items.at(0);

/** It changes the gang that the whole campaign shows. */
export function GangSelect() {
  const { seat, game, gangId } = useCampaign();
  return (
    <Select
      label="Gang"
      options={allGangs(game)}
      value={gangId}
      onChange={(id) => {
        seat.gang.value = id;
      }}
    />
  );
}

interface PartyProps {
  gang: string;
  value: readonly string[];
  onChange(ids: string[]): void;
}

export function PartyPicker({ gang, value, onChange }: PartyProps) {
  const { game } = useCampaign();
  const roster = rosterOf(game, gang);
  const whyBusy = (member: Member) =>
    whyIdle(game, member) ?? (planFor(game, member) && `${member.sheet.name} is out with a party.`);
  const able = roster.flatMap((member) => (whyBusy(member) ? [] : member.id)).slice(0, MOST_A_SIDE);
  const isAll = able.every((id) => value.includes(id));
  return (
    <fieldset class="gm-party" aria-label="Who goes">
      {roster.map((member) => {
        const { id, sheet } = member;
        const busy = whyBusy(member);
        return (
          <button
            type="button"
            key={id}
            aria-pressed={value.includes(id)}
            {...hint(busy)}
            onClick={() => onChange(toggled(value, id))}
          >
            <MemberFace member={member} />
            <span>
              <b class="clipped">{sheet.name}</b>{' '}
              <small class="clipped">
                {busy ? 'Busy' : sheet.role} · {worthOf(game, member)}
              </small>
            </span>
          </button>
        );
      })}
      <button type="button" class="quiet-button" onClick={() => onChange(isAll ? [] : able)}>
        {isAll ? 'Nobody' : 'All who can'}
      </button>
    </fieldset>
  );
}
