import { OPPONENTS } from '../../ai/opponents';
import type { Appearance } from '../../art/figures/appearance';
import { HUMAN, type SideSetup } from '../../battle/setup';
import type { Kit } from '../../content/gang';
import type { Seat } from '../../ruleset/skirmish';
import { Choices } from '../common/Choices';
import { hint } from '../common/hint';
import { Portrait } from '../common/Pictures';
import { SideMark, teamStyle } from '../common/SideMark';
import { currentDraft, revise } from './draft';

const CONTROLLERS = [
  { value: HUMAN, name: 'Player', hint: 'Someone at this screen.' },
  ...OPPONENTS.map(({ id, name, summary }) => ({ value: id, name: `${name} AI`, hint: summary })),
];

function kitOf({ stats, weapons, armour }: Kit) {
  const profile = Object.entries(stats).map(([stat, value]) => `${stat.toUpperCase()}\u00a0${value}`);
  const items = [...weapons, ...(armour ? [armour] : [])].map(({ name }) => name);
  return `${profile.join(' · ')}\n${items.join(', ') || 'Unarmed'}`;
}

interface SeatRowProps {
  place: number;
  side: SideSetup;
  appearances: Appearance[];
  onRemove(): void;
}

export function SeatRow({ place, side, appearances, onRemove }: SeatRowProps) {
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
        <div class="team" {...hint('Sides in one team are allies, and share a deployment zone.')}>
          <small>Team</small>
          <Choices label="Team" options={teams} value={team} onChange={(value) => change({ team: value })} />
        </div>
        {seats.length > 2 && (
          <button type="button" class="button" aria-label={`Remove ${side.name}`} onClick={onRemove}>
            ×
          </button>
        )}
      </header>
      <ul>
        {gang.fighters.map((fighter, index) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: focus shows the fighter's kit.
          <li key={index} tabIndex={0} {...hint(kitOf(fighter), `${fighter.name}, ${fighter.role}`)}>
            <Portrait of={appearances[index]} />
            <b class="display">{fighter.name}</b>
            <span>{fighter.role}</span>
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
