// The parts that a replay shares, with what a live battle adds to each.

import { useComputed } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { fighterInTurn, isOnBoard } from '../../../battle/queries/fighters';
import { HUMAN } from '../../../battle/setup';
import type { FighterId } from '../../../battle/world';
import { THREAT_BASIS } from '../../../present/guide/threats';
import { percent } from '../../../present/wording';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { LastMove } from '../coach/LastMove';
import { useBridge } from '../context';
import { toggle } from '../viewActions';
import { FighterCard } from './FighterCard';
import { InitiativeStrip } from './InitiativeStrip';
import { Beacons } from './labels/Beacons';
import { BoardLabels } from './labels/BoardLabels';
import { ThreatLabels } from './labels/ThreatLabels';
import { ViewControls, ViewTool } from './ViewControls';

function Exposure({ id }: { id: FighterId }) {
  const { session, helm } = useBridge();
  const table = session.table.value;
  // The last figure stays up while the next is worked out.
  const shown = useRef('…');
  const outlook = helm.scout.foresee(table, id, { cell: table.world.position[id] });
  if (outlook) shown.current = percent(outlook.danger.takeDown);
  return (
    <p class="condition" {...term({ title: 'Threat', text: THREAT_BASIS })}>
      <Icon name="threat" /> <b>{shown.current}</b> to be taken down here, if
      {table.world.hidden.includes(id) && ' spotted and'} the enemy do their worst.
    </p>
  );
}

/** The fighter under the pointer, or the one being inspected, or else the one whose turn it is. */
export function LiveCard() {
  const { session, helm } = useBridge();
  const world = session.world.value;
  const inspected = helm.inspected.value;
  const id = useComputed(() => {
    const [marked, pinned] = [helm.marked.value, helm.inspected.value];
    const pointedAt = marked ? (pinned ?? marked.fighter) : (helm.hover.value.fighter ?? pinned);
    return pointedAt ?? helm.actor.value ?? session.news.value.question?.fighter ?? fighterInTurn(session.world.value);
  }).value;
  const draw = (held: readonly number[]) => helm.perform({ order: { type: 'arm', fighter: id, held } });
  return (
    <FighterCard id={id} onDraw={helm.prospects.value?.fighter === id ? draw : undefined}>
      {id !== undefined && id === inspected && isOnBoard(world, id) && <Exposure key={`threat ${id}`} id={id} />}
      {id !== undefined && id === inspected && world.controller[id] !== HUMAN && !session.busy.value && (
        <LastMove key={id} id={id} />
      )}
    </FighterCard>
  );
}

export function LiveStrip() {
  const { helm } = useBridge();
  const pick = (target: FighterId) => helm.perform({ intent: { action: 'move', target } });
  return <InitiativeStrip placing={{ picked: helm.intent.value.target, pick }} />;
}

export const LiveLabels = () => (
  <BoardLabels badges={useBridge().helm.guidance.value.badges}>
    <ThreatLabels />
    <Beacons />
  </BoardLabels>
);

export function LiveTools() {
  const { dialog, helm, desk } = useBridge();
  const open = (name: 'menu' | 'rules') => () => {
    dialog.value = name;
  };
  return (
    <ViewControls>
      <ViewTool label="Menu" hotkey="Esc" onClick={open('menu')}>
        <Icon name="menu" />
      </ViewTool>
      <ViewTool label="Rules and controls" only="roomy" onClick={open('rules')}>
        <Icon name="rules" />
      </ViewTool>
      <ViewTool
        label="Show the threat to every cell"
        hotkey="T"
        pressed={helm.threatsShown.value}
        onClick={() => toggle(helm.threatsShown)}
      >
        <Icon name="threat" />
      </ViewTool>
      {desk && (
        <ViewTool
          label="GM’s desk"
          hotkey="K"
          only={desk.clerk.presides() ? undefined : 'roomy'}
          pressed={desk.open.value}
          onClick={desk.toggle}
        >
          <Icon name="gavel" />
        </ViewTool>
      )}
    </ViewControls>
  );
}
