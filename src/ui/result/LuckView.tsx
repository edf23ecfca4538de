import './luck.css';
import { useMemo } from 'preact/hooks';
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import { createWorld, type World } from '../../battle/world';
import { counted } from '../../content/words';
import { luckOf } from '../../present/debrief/luck';
import { castsOf } from '../../present/debrief/luck/casts';
import { Icon } from '../common/Icon';
import { LuckChart } from './LuckChart';
import type { Seek } from './MomentLink';
import { SideLuckCard } from './SideLuckCard';

interface LuckViewProps {
  setup: Setup;
  events: readonly BattleEvent[];
  world: World;
  onSeek: Seek | undefined;
}

export function LuckView({ setup, events, world, onSeek }: LuckViewProps) {
  const luck = useMemo(() => luckOf(world, castsOf(createWorld(setup), events)), [world]);
  const { casts, leftOut, verdict } = luck;
  const omitted = leftOut > 0 && `This leaves out ${counted(leftOut, 'roll')} that the GM or a lesson set.`;
  if (!casts.length) return <p class="note">The game has rolled no dice of its own yet. {omitted}</p>;
  return (
    <div class="luck">
      <div class="luck-verdict">
        <h3>
          <Icon name="dice" /> {verdict.headline}
        </h3>
        <p>
          {verdict.detail} {omitted}
        </p>
      </div>
      <LuckChart luck={luck} sides={setup.sides} />
      {luck.sides.map((own, seat) => (
        <SideLuckCard key={seat} luck={own} side={setup.sides[seat]} seat={seat} onSeek={onSeek} />
      ))}
    </div>
  );
}
