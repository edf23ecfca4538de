import type { Appearance } from '../../../art/figures/appearance';
import type { SideSetup } from '../../../battle/setup';
import { Choices } from '../../common/controls/Choices';
import { hint } from '../../common/hint';
import { SideMark, teamStyle } from '../../common/SideMark';
import { CONTROLLERS } from '../controllers';
import { currentDraft, type DraftSeat, hasRoles, revise } from '../draft';
import type { Roster } from '../gangChoices';
import { GangSelect } from './GangSelect';
import { RosterView } from './RosterView';

interface SeatRowProps {
  place: number;
  side: SideSetup;
  roster: Roster;
  appearances: Appearance[];
  onRemove(): void;
}

export function SeatRow({ place, side, roster, appearances, onRemove }: SeatRowProps) {
  const draft = currentDraft();
  const { seats, level, scenario } = draft;
  const { roles, creatures } = scenario.value;
  const { choice, team, controller } = seats[place];
  const change = (update: Partial<DraftSeat>) => revise({ seats: seats.with(place, { ...seats[place], ...update }) });
  const teams = hasRoles(draft) ? roles.map(({ name }) => name) : level.deployment.map((_, index) => String(index + 1));
  const label = `Side ${place + 1}`;
  return (
    <section class="panel seat" style={teamStyle(side.livery)} aria-label={label}>
      <header>
        <SideMark seat={place} />
        <GangSelect value={choice} onChange={(value) => change({ choice: value })} />
        {!creatures && (
          <div class="team" {...hint('Sides in one team are allies, and share a deployment zone.')}>
            {!hasRoles(draft) && <small>Team</small>}
            <Choices
              label="Team"
              options={teams.map((name, value) => ({ name, value }))}
              value={team}
              onChange={(value) => change({ team: value })}
            />
          </div>
        )}
        {seats.length > (creatures ? 1 : 2) && (
          <button type="button" class="button" aria-label={`Remove ${side.name}`} onClick={onRemove}>
            ×
          </button>
        )}
      </header>
      <RosterView choice={choice} roster={roster} fielded={side.fighters} appearances={appearances} />
      <Choices
        label="Controlled by"
        options={CONTROLLERS}
        value={controller}
        onChange={(value) => change({ controller: value })}
      />
    </section>
  );
}
