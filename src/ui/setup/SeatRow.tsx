import { OPPONENTS } from '../../ai/opponents';
import type { Appearance } from '../../art/figures/appearance';
import { HUMAN, type SideSetup } from '../../battle/setup';
import type { Seat } from '../../ruleset/skirmish';
import { Choices } from '../common/Choices';
import { Portrait } from '../common/Pictures';
import { SideMark, teamStyle } from '../common/SideMark';
import { currentDraft, revise } from './draft';

const CONTROLLERS = [
  { value: HUMAN, name: 'Player', hint: 'Someone at this screen.' },
  ...OPPONENTS.map(({ id, name, summary }) => ({ value: id, name: `${name} AI`, hint: summary })),
];

export function SeatRow({ place, side, appearances }: { place: number; side: SideSetup; appearances: Appearance[] }) {
  const { seats, gangs, level } = currentDraft();
  const { gang, team, controller } = seats[place];
  const change = (update: Partial<Seat>) => revise({ seats: seats.with(place, { ...seats[place], ...update }) });
  const teams = level.deployment.map((_, index) => ({ value: index, name: String(index + 1) }));
  const label = `Side ${place + 1}`;
  return (
    <section class="panel seat" style={teamStyle(side.livery)} aria-label={label}>
      <header>
        <SideMark seat={place} />
        <select
          aria-label="Gang"
          value={gangs.indexOf(gang)}
          onChange={(event) => change({ gang: gangs[Number(event.currentTarget.value)] })}
        >
          {gangs.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
        <small>Team</small>
        <Choices label="Team" options={teams} value={team} onChange={(value) => change({ team: value })} />
        {seats.length > 2 && (
          <button
            type="button"
            class="button"
            aria-label={`Remove ${side.name}`}
            onClick={() => revise({ seats: seats.toSpliced(place, 1) })}
          >
            ×
          </button>
        )}
      </header>
      <ul>
        {gang.fighters.map(({ name, role, weapons, armour }, index) => (
          <li key={index} title={[...weapons, ...(armour ? [armour] : [])].map((item) => item.name).join(', ')}>
            <Portrait of={appearances[index]} />
            <b class="display clipped">{name}</b>
            <span class="clipped">{role}</span>
          </li>
        ))}
      </ul>
      <Choices
        label="Controlled by"
        options={CONTROLLERS}
        value={controller}
        onChange={(value) => change({ controller: value })}
      />
    </section>
  );
}
