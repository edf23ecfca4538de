// Words and numbers that follow the figures. They are page text, so they stay sharp and legible at any zoom.

import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../../art/numbers';
import type { Point } from '../../../art/projection';
import { fightersWhere, isOnBoard } from '../../../battle/queries/fighters';
import { cellName } from '../../../board/cellNames';
import { storeyOf } from '../../../board/terrain';
import type { Badge } from '../../../present/guide/guidance';
import { percent } from '../../../present/wording';
import { Icon } from '../../common/Icon';
import { Portrait } from '../../common/Pictures';
import { SideMark } from '../../common/SideMark';
import { type Gallery, styleOf, useEveryFrame, useGallery } from '../context';
import { CoverMark, Pips } from './bits';
import { ConditionIcon, isTagged } from './ConditionIcon';

const EDGE_PX = 18;
const BEARING_PX = { width: 30, step: 3, mostSlide: 150 };
const TAG_PX = { width: 40, height: 16 };

function Tags() {
  const { session } = useGallery();
  const world = session.world.value;
  return world.position.map((cell, id) => {
    if (!isOnBoard(world, id)) return null;
    const storey = storeyOf(world.terrain, cell);
    return (
      <div
        key={id}
        data-fighter={id}
        data-anchor="foot"
        data-name={world.fighter[id].name}
        data-cell={cellName(world.terrain, cell)}
        style={styleOf(session, id)}
      >
        <div class="tag display">
          <Pips of={id} />
          {storey > 0 && `▲${storey}`}
          {session.reading.value
            .conditions(id)
            .filter(isTagged)
            .map((condition) => (
              <ConditionIcon key={condition.name} of={condition} />
            ))}
        </div>
      </div>
    );
  });
}

/** Marks on the screen's edge for those who are beyond it. */
function Bearings() {
  const { session } = useGallery();
  const world = session.world.value;
  return fightersWhere(world, (id) => isOnBoard(world, id)).map((id) => (
    <div key={id} data-fighter={id} data-anchor="edge" style={styleOf(session, id)}>
      <div class="bearing">
        <Portrait of={session.appearances[id]} />
        <SideMark seat={world.side[id]} />
      </div>
    </div>
  ));
}

function Badges({ badges }: { badges: readonly Badge[] }) {
  return badges.map(({ fighter, hurt, cover, chosen, friend }) => (
    <div key={fighter} data-fighter={fighter} data-anchor="top" class={chosen ? 'foremost' : ''}>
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

/** Moves a bearing along its edge, towards the middle, until it covers no other or would point the wrong way. */
function slideClear(at: Point, others: readonly Point[], middle: Point) {
  const axis = Math.abs(at.x - middle.x) >= middle.x - EDGE_PX ? 'y' : 'x';
  const { width, step, mostSlide } = BEARING_PX;
  const way = at[axis] > middle[axis] ? -1 : 1;
  const covers = ({ x, y }: Point) => Math.hypot(x - at.x, y - at.y) < width;
  for (let slid = 0; slid < mostSlide && others.some(covers); slid += step) at[axis] += way * step;
  return at;
}

function placeLabels(layer: HTMLElement, { stage, window: clear }: Gallery) {
  const { top, bottom } = clear.value;
  const taken: Point[] = [];
  const bearings: Point[] = [];
  layer.style.setProperty('--zoom', stage.rig.zoom.toFixed(4));
  for (const label of layer.querySelectorAll<HTMLElement>('[data-anchor]')) {
    const { fighter, anchor } = label.dataset;
    // After a seek or a rewind, a label may outlast its figure by a frame.
    if (!stage.scenery.troupe.figures[Number(fighter)]) continue;
    const at = stage.rig.toScreen(stage.pointOf(Number(fighter), anchor === 'top' ? 'top' : 'foot'));
    if (anchor === 'edge') {
      label.hidden = at.x > 0 && at.x < innerWidth && at.y > top && at.y < innerHeight;
      Object.assign(at, {
        x: clamp(at.x, EDGE_PX, innerWidth - EDGE_PX),
        y: clamp(at.y, top + EDGE_PX, bottom - EDGE_PX),
      });
      if (!label.hidden) bearings.push(slideClear(at, bearings, { x: innerWidth / 2, y: (top + bottom) / 2 }));
    }
    label.style.translate = `${Math.round(at.x)}px ${Math.round(at.y)}px`;
    if (anchor !== 'foot') continue;
    // Fighters on different storeys can share a place on the screen, so their tags stack.
    const clashes = taken.filter(({ x, y }) => Math.abs(x - at.x) < TAG_PX.width && Math.abs(y - at.y) < TAG_PX.height);
    label.style.setProperty('--shove', `${Math.max(0, ...clashes.map(({ y }) => y + TAG_PX.height - at.y))}px`);
    taken.push(at);
  }
}

export function BoardLabels({ badges = [], children }: { badges?: readonly Badge[]; children?: ComponentChildren }) {
  const gallery = useGallery();
  const layer = useRef<HTMLDivElement>(null);
  useEveryFrame(() => layer.current && placeLabels(layer.current, gallery));
  return (
    <div class="labels" ref={layer} aria-hidden="true">
      {children}
      <Tags />
      <Bearings />
      <Badges badges={badges} />
      <Callouts badges={badges} />
    </div>
  );
}
