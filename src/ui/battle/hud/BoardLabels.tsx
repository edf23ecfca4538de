// Words and numbers that follow the figures. They are page text, so they stay sharp and legible at any zoom.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../art/projection';
import { isOnBoard } from '../../../battle/queries/fighters';
import { cellName } from '../../../board/cellNames';
import { storeyOf } from '../../../board/terrain';
import { conditionsOf } from '../../../present/status';
import { percent } from '../../../present/wording';
import { Icon } from '../../shared/Icon';
import { styleOf, useBridge } from '../context';
import { CoverMark, Pips } from './bits';

const TAG_PX = { width: 40, height: 16 };

function Tags() {
  const { session } = useBridge();
  const table = session.table.value;
  const { world } = table;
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
          {conditionsOf(table, id).map((condition) => (
            <Icon key={condition.id} name={condition.id} />
          ))}
        </div>
      </div>
    );
  });
}

function Badges() {
  return useBridge().helm.guidance.value.badges.map(({ fighter, hurt, cover, chosen }) => (
    <div key={fighter} data-fighter={fighter} data-anchor="top" class={chosen ? 'foremost' : ''}>
      <div class={`badge display ${chosen ? 'chosen' : ''}`}>
        <CoverMark cover={cover} />
        {hurt !== undefined && percent(hurt)}
      </div>
    </div>
  ));
}

function Callouts() {
  const callouts = useBridge().session.callouts.value;
  return callouts.map(({ serial, fighter, text, tone }, place) => {
    const later = callouts.slice(place + 1).filter((other) => other.fighter === fighter).length;
    return (
      <div key={serial} data-fighter={fighter} data-anchor="top" class="foremost">
        <div class={`callout display ${tone}`} style={{ '--later': later }}>
          {text}
        </div>
      </div>
    );
  });
}

export function BoardLabels() {
  const { stage } = useBridge();
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    stage.onFrame = () => {
      layer.current?.style.setProperty('--zoom', stage.rig.zoom.toFixed(4));
      const taken: Point[] = [];
      for (const label of layer.current?.querySelectorAll<HTMLElement>('[data-anchor]') ?? []) {
        const { fighter, anchor } = label.dataset;
        const at = stage.rig.toScreen(stage.pointsOf(Number(fighter))[anchor === 'top' ? 'top' : 'foot']);
        label.style.translate = `${Math.round(at.x)}px ${Math.round(at.y)}px`;
        if (anchor === 'top') continue;
        // Fighters on different storeys can share a place on the screen, so their tags stack.
        const clashes = taken.filter(
          ({ x, y }) => Math.abs(x - at.x) < TAG_PX.width && Math.abs(y - at.y) < TAG_PX.height,
        );
        label.style.setProperty('--shove', `${Math.max(0, ...clashes.map(({ y }) => y + TAG_PX.height - at.y))}px`);
        taken.push(at);
      }
    };
  }, []);
  return (
    <div class="labels" ref={layer} aria-hidden="true">
      <Tags />
      <Badges />
      <Callouts />
    </div>
  );
}
