import './luck.css';
import { useMemo, useState } from 'preact/hooks';
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import { createWorld, type World } from '../../battle/world';
import { luckOf } from '../../present/debrief/luck';
import { type Cast, castsOf } from '../../present/debrief/luck/casts';
import { groupedBy } from '../../present/groupedBy';
import { Choices } from '../common/Choices';
import { Icon } from '../common/Icon';
import { LuckChart } from './LuckChart';
import type { Seek } from './MomentLink';
import { SideLuckCard } from './SideLuckCard';

const SOURCES: Record<Cast['source'], string> = { seeded: "The game's dice", typed: 'Typed in', scripted: 'Scripted' };
const SCRIPTED = { headline: 'These dice were scripted', detail: 'Luck had no part in them.' };

interface LuckViewProps {
  setup: Setup;
  events: readonly BattleEvent[];
  world: World;
  onSeek: Seek | undefined;
}

export function LuckView({ setup, events, world, onSeek }: LuckViewProps) {
  const bySource = useMemo(() => groupedBy(castsOf(createWorld(setup), events), ({ source }) => source), [world]);
  const sources = [...bySource].sort(([, a], [, b]) => b.length - a.length);
  const [chosen, choose] = useState<Cast['source']>();
  const [source, casts] = sources.find(([each]) => each === chosen) ?? sources[0] ?? [];
  const luck = useMemo(() => casts && luckOf(world, casts), [casts]);
  if (!luck) return <p class="note">No dice have been rolled yet.</p>;
  const { headline, detail } = source === 'scripted' ? SCRIPTED : luck.verdict;
  return (
    <div class="luck">
      <div class="luck-verdict">
        <h3>
          <Icon name="dice" /> {headline}
        </h3>
        <p>
          {detail} {source === 'typed' && 'The GM typed these dice in.'}
        </p>
        {sources.length > 1 && (
          <Choices
            label="Dice to count"
            options={sources.map(([value, { length }]) => ({ value, name: `${SOURCES[value]}: ${length}` }))}
            value={source}
            onChange={choose}
          />
        )}
      </div>
      <LuckChart luck={luck} sides={setup.sides} casts={casts} />
      {luck.sides.map((own, seat) => (
        <SideLuckCard key={seat} luck={own} side={setup.sides[seat]} seat={seat} onSeek={onSeek} />
      ))}
    </div>
  );
}
