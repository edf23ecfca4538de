import { useCallback, useRef } from 'preact/hooks';
import { isOnBoard, membersOf } from '../../../battle/queries/fighters';
import { takesTurns } from '../../../battle/queries/turns';
import type { FighterId } from '../../../battle/world';
import { useAfterLayout } from '../../common/hooks/useAfterLayout';
import { Portrait } from '../../common/Pictures';
import { SideMark } from '../../common/SideMark';
import { styleOf, useGallery } from '../context';
import { locate } from '../viewActions';
import { Pips } from './bits';
import { ConditionIcon, isTagged } from './ConditionIcon';

/** While a person deploys, a portrait picks the fighter to place. */
export interface Placing {
  picked: FighterId | undefined;
  pick(id: FighterId): void;
}

/** The number that tells one of a pack from the rest is never what gets clipped. */
function TileName({ name }: { name: string }) {
  const [, kind, number] = /^(.+)( \d+)$/.exec(name) ?? [];
  if (!number) return <b class="clipped">{name}</b>;
  return (
    <b>
      <span class="numbered">
        <span class="clipped">{kind}</span>
        {number}
      </span>
    </b>
  );
}

interface TileProps {
  id: FighterId;
  current: boolean;
  done: boolean;
  idle: boolean;
  inspected: boolean;
  press(id: FighterId): void;
}

function Tile({ id, current, done, idle, inspected, press }: TileProps) {
  const { session, helm } = useGallery();
  const world = session.worldFor(id);
  const condition = session.reading.peek().conditions(id).find(isTagged);
  return (
    <button
      type="button"
      class={`${done ? 'done' : ''} ${idle ? 'idle' : ''} ${inspected ? 'inspected' : ''}`}
      aria-current={current}
      style={styleOf(session, id)}
      onClick={() => press(id)}
      {...helm.pointAt(id)}
    >
      <Portrait of={session.appearances[id]} />
      <SideMark seat={world.side[id]} />
      {condition && <ConditionIcon of={condition} />}
      <Pips of={id} />
      <TileName name={world.fighter[id].name} />
      <span class="unseen">
        {[world.sides[world.side[id]].name, condition?.name, done && 'has acted'].filter(Boolean).join(', ')}
      </span>
    </button>
  );
}

export function InitiativeStrip({ placing }: { placing?: Placing }) {
  const gallery = useGallery();
  const { session, helm } = gallery;
  const world = session.world.value;
  const { deploying, order, turn } = world;
  const fighters = deploying === null ? order : membersOf(world, deploying);
  const current = deploying === null ? order[turn] : (placing?.picked ?? fighters[0]);
  const strip = useRef<HTMLElement>(null);
  useAfterLayout(
    strip,
    (resized) => {
      const tile = !resized && strip.current?.querySelector<HTMLElement>('[aria-current="true"]');
      if (tile) strip.current?.scrollTo({ left: tile.offsetLeft - strip.current.clientWidth / 3 });
    },
    [current],
  );
  // A tile is drawn again only if it is given something new.
  const press = useCallback(
    (id: FighterId) => {
      if (deploying !== null && placing) return placing.pick(id);
      helm.inspect(helm.inspected.value === id ? undefined : id);
      locate(gallery, id);
    },
    [deploying],
  );
  return (
    <nav class="order" aria-label="Initiative order" ref={strip}>
      {fighters.map(
        (id, place) =>
          isOnBoard(world, id) && (
            <Tile
              key={id}
              id={id}
              current={id === current}
              done={place < turn}
              idle={!takesTurns(world, id)}
              inspected={helm.inspected.value === id}
              press={press}
            />
          ),
      )}
    </nav>
  );
}
