import { useState } from 'preact/hooks';
import type { FighterId } from '../../../../battle/world';
import { type Stats, statsSchema } from '../../../../content/gang';
import { STAT_NAMES } from '../../../../content/words';
import { useBridge, useDesk } from '../../context';
import { Part, Row } from '../parts';

export function StatsForm({ id: fighter }: { id: FighterId }) {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const { stats } = session.world.value.fighter[fighter];
  const [typed, setTyped] = useState<Partial<Record<keyof Stats, string>>>({});
  function submit() {
    const { data, error } = statsSchema.safeParse({ ...stats, ...typed });
    if (data) return desk.rule({ type: 'setStats', fighter, stats: data });
    const [{ path, message }] = error.issues;
    session.refuse(`${STAT_NAMES[path[0] as keyof Stats]}: ${message}.`);
  }
  return (
    <Part title="Stats">
      <Row onSubmit={submit}>
        {(Object.keys(STAT_NAMES) as (keyof Stats)[]).map((stat) => (
          <label key={stat} class="stat">
            <small>{stat}</small>
            <input
              aria-label={STAT_NAMES[stat]}
              inputMode="numeric"
              maxLength={2}
              value={typed[stat] ?? stats[stat]}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) => setTyped({ ...typed, [stat]: currentTarget.value })}
            />
          </label>
        ))}
        <button type="submit" class="button">
          Set
        </button>
      </Row>
    </Part>
  );
}
