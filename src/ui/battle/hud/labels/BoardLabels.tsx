// Words and numbers that follow the figures. They are page text, so they stay sharp and legible at any zoom.

import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isOnBoard } from '../../../../battle/queries/fighters';
import { loadsOf } from '../../../../battle/riding/queries';
import type { FighterId } from '../../../../battle/world';
import { cellName } from '../../../../board/cellNames';
import { storeyOf } from '../../../../board/terrain';
import type { Badge } from '../../../../present/guide/guidance';
import { percent } from '../../../../present/wording';
import { Icon } from '../../../common/Icon';
import { Portrait } from '../../../common/Pictures';
import { SideMark } from '../../../common/SideMark';
import { styleOf, useGallery } from '../../context';
import { CoverMark, Pips, Stores } from '../bits';
import { ConditionIcon, isTagged } from '../ConditionIcon';
import { Labeller } from './Labeller';

/** More riders than this are counted, not shown one by one. */
const MOST_RIDERS = 2;

/** One tag serves a fighter and all that it carries. */
function Tag({ id }: { id: FighterId }) {
  const { session } = useGallery();
  const world = session.worldFor(id);
  const storey = storeyOf(world.terrain, world.position[id]);
  const loads = loadsOf(world, id);
  return (
    <div class="tag display">
      <Pips of={id} />
      <Stores of={id} />
      {storey > 0 && `▲${storey}`}
      {session.reading
        .peek()
        .conditions(id)
        .filter(isTagged)
        .map((condition) => (
          <ConditionIcon key={condition.name} of={condition} />
        ))}
      {loads.length > 0 && <Icon name="rider" />}
      {loads.length > MOST_RIDERS
        ? loads.length
        : loads.map((load) => (
            <span key={load} class="load" style={styleOf(session, load)}>
              <Pips of={load} />
            </span>
          ))}
    </div>
  );
}

function Foot({ id }: { id: FighterId }) {
  const { session } = useGallery();
  const world = session.worldFor(id);
  if (!world.fighter[id] || !isOnBoard(world, id)) return null;
  return (
    <div
      data-fighter={id}
      data-anchor="foot"
      data-name={world.fighter[id].name}
      data-cell={cellName(world.terrain, world.position[id])}
      style={styleOf(session, id)}
    >
      {world.carrier[id] === null && <Tag id={id} />}
    </div>
  );
}

/** A mark on the screen's edge for one who is beyond it. */
function Bearing({ id }: { id: FighterId }) {
  const { session } = useGallery();
  const world = session.worldFor(id);
  if (!world.fighter[id] || !isOnBoard(world, id) || world.carrier[id] !== null) return null;
  return (
    <div data-fighter={id} data-anchor="edge" style={styleOf(session, id)}>
      <div class="bearing">
        <Portrait of={session.appearances[id]} />
        <SideMark seat={world.side[id]} />
      </div>
    </div>
  );
}

function Followers({ Label }: { Label: typeof Foot }) {
  const { session } = useGallery();
  const fighters = useComputed(() => session.world.value.fighter).value;
  return fighters.map((_, id) => <Label key={id} id={id} />);
}

function Badges({ badges }: { badges: readonly Badge[] }) {
  // The first placed keeps its place.
  return badges
    .toSorted((a, b) => Number(b.chosen) - Number(a.chosen))
    .map(({ fighter, hurt, cover, chosen, friend }) => (
      <div key={fighter} data-fighter={fighter} data-anchor="badge" class={chosen ? 'foremost' : ''}>
        <div class={`badge display ${chosen ? 'chosen' : ''} ${friend ? 'friend' : ''}`}>
          {friend ? <Icon name="warning" /> : <CoverMark cover={cover} />}
          {hurt !== undefined && percent(hurt)}
        </div>
      </div>
    ));
}

function Callouts({ badges }: { badges: readonly Badge[] }) {
  const { session } = useGallery();
  const callouts = session.callouts.value;
  return callouts.map(({ serial, fighter, text, tone }, place) => {
    const beneath = [
      ...callouts.slice(place + 1),
      ...badges.flatMap((badge) => (badge.chosen ? [badge, badge] : [badge])),
    ];
    const later = beneath.filter((other) => other.fighter === fighter).length;
    return (
      <div key={serial} data-fighter={fighter} data-anchor="top" class="foremost">
        <div class={`callout display ${tone}`} style={{ '--later': later }}>
          {text}
        </div>
      </div>
    );
  });
}

export function BoardLabels({ badges = [], children }: { badges?: readonly Badge[]; children?: ComponentChildren }) {
  const gallery = useGallery();
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const labeller = new Labeller(layer.current as HTMLElement, gallery);
    return () => labeller.close();
  }, []);
  return (
    <div class="labels" ref={layer} aria-hidden="true">
      {children}
      <div class="feet">
        <Followers Label={Foot} />
      </div>
      <Followers Label={Bearing} />
      <Badges badges={badges} />
      <Callouts badges={badges} />
    </div>
  );
}
