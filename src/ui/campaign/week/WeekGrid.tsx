import { useEffect, useRef, useState } from 'preact/hooks';
import { weekdayOf } from '../../../campaign/state/campaign';
import { type Member, WEEK } from '../../../campaign/state/member';
import { hint } from '../../common/hint';
import { useCampaign } from '../context';
import { MemberFace } from '../parts/MemberFace';
import { CellFace, cellFor } from './DayCell';
import { type Forecast, WEEKDAYS } from './forecast';

/** Row and column -1 are the headings. */
type Spot = { row: number; day: number };

const ARROWS: Record<string, Spot> = {
  ArrowUp: { row: -1, day: 0 },
  ArrowDown: { row: 1, day: 0 },
  ArrowLeft: { row: 0, day: -1 },
  ArrowRight: { row: 0, day: 1 },
};

const RIGHT_BUTTON = 2;

const within = (value: number, one: number, other: number) =>
  one < 0 || (value >= Math.min(one, other) && value <= Math.max(one, other));

interface GridProps {
  members: readonly Member[];
  forecast: Forecast;
  onFill(members: Member[], days: number[], erases: boolean): void;
}

/** The whole grid is one stop for the Tab key, and the arrows move within it. */
export function WeekGrid({ members, forecast, onFill }: GridProps) {
  const { game, campaign, gangId } = useCampaign();
  const today = weekdayOf(campaign);
  const table = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState<Spot>({ row: 0, day: today });
  const [drag, setDrag] = useState<[Spot, Spot] | null>(null);
  const clamped = ({ row, day }: Spot, leftwards = false): Spot => ({
    row: Math.max(-1, Math.min(members.length - 1, row)),
    day: day >= today ? Math.min(WEEK - 1, day) : leftwards || day < 0 ? -1 : today,
  });
  const stop = clamped(cursor);

  function fill(from: Spot, to = from, erases = false) {
    const days = WEEKDAYS.filter((day) => day >= today && within(day, from.day, to.day));
    onFill(
      members.filter((_, row) => within(row, from.row, to.row)),
      days,
      erases,
    );
  }

  useEffect(() => {
    if (!drag) return;
    function drop({ type }: Event) {
      setDrag(null);
      // A press and release on one cell is a click.
      if (drag && type === 'pointerup' && (drag[0].row !== drag[1].row || drag[0].day !== drag[1].day)) fill(...drag);
    }
    const ended = new AbortController();
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, drop, { signal: ended.signal });
    return () => ended.abort();
  }, [drag]);

  function steer(event: KeyboardEvent, from: Spot) {
    if (event.key === 'Delete' || event.key === 'Backspace') return fill(from, from, true);
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const to = clamped({ row: from.row + step.row, day: from.day + step.day }, step.day < 0);
    table.current?.querySelector<HTMLElement>(`[data-spot="${to.row} ${to.day}"]`)?.focus();
    if (event.shiftKey && Math.min(from.row, from.day, to.row, to.day) >= 0) fill(from, to);
  }

  const control = (spot: Spot) => ({
    'data-spot': `${spot.row} ${spot.day}`,
    tabIndex: spot.row === stop.row && spot.day === stop.day ? 0 : -1,
    disabled: spot.day >= 0 && spot.day < today,
    onClick: () => fill(spot),
    onFocus: () => setCursor(spot),
    onKeyDown: (event: KeyboardEvent) => steer(event, spot),
  });

  function cell(member: Member, spot: Spot) {
    const outlook = forecast.get(member.id)?.[spot.day];
    if (!outlook) return null;
    const shown = cellFor(game, gangId, outlook);
    const isBlank = 'job' in outlook && !member.rota[spot.day] && shown.kind === 'guard';
    const isSwept = drag && within(spot.row, drag[0].row, drag[1].row) && within(spot.day, drag[0].day, drag[1].day);
    return (
      <button
        type="button"
        class="day-cell"
        aria-label={`${member.sheet.name}, day ${spot.day + 1}: ${shown.text}`}
        data-hint={isBlank || drag ? undefined : `${shown.text}.`}
        data-job={shown.kind}
        data-is={isBlank ? 'blank' : outlook.is}
        data-swept={isSwept || undefined}
        {...control(spot)}
        onPointerDown={({ pointerType, button }) => pointerType === 'mouse' && !button && setDrag([spot, spot])}
        onPointerEnter={() => setDrag((held) => held && [held[0], spot])}
        onContextMenu={(event) => {
          if (event.button !== RIGHT_BUTTON) return;
          event.preventDefault();
          fill(spot, spot, true);
        }}
      >
        <CellFace {...shown} />
      </button>
    );
  }

  return (
    <table class="week-grid" aria-label="Jobs for the week" ref={table}>
      <thead>
        <tr>
          <th scope="col">
            <button
              type="button"
              {...hint('Gives everyone the job for the rest of the week.')}
              {...control({ row: -1, day: -1 })}
            >
              All
            </button>
          </th>
          {WEEKDAYS.map((day) => (
            <th key={day} scope="col" aria-current={day === today && 'date'}>
              <button type="button" aria-label={`Day ${day + 1}, everyone`} {...control({ row: -1, day })}>
                <span>Day</span> {day + 1}
                {day === today && <span> · today</span>}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {members.map((member, row) => (
          <tr key={member.id}>
            <th scope="row">
              <button type="button" aria-label={`${member.sheet.name}, every day`} {...control({ row, day: -1 })}>
                <MemberFace member={member} />
                <span>
                  <b class="clipped">{member.sheet.name}</b>
                  {member.ailments.some(({ boon }) => !boon) ? (
                    <small class="clipped bad">{member.ailments.find(({ boon }) => !boon)?.name}</small>
                  ) : (
                    <small class="clipped">{member.sheet.role}</small>
                  )}
                </span>
              </button>
            </th>
            {WEEKDAYS.map((day) => (
              <td key={day}>{cell(member, { row, day })}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
