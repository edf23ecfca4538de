// The chance of being taken down, written on the cells.
import { useRef, useState } from 'preact/hooks';
import { type Cell, storeyOf } from '../../../../board/terrain';
import { percent } from '../../../../present/wording';
import type { Viewpoint } from '../../../../scenes/Viewpoint';
import { Icon } from '../../../common/Icon';
import { useBridge, useEveryFrame } from '../../context';

/** The least chance of each grade. */
const GRADES = [0, 0.005, 0.25, 0.5];
const gradeOf = (chance: number) => `grade-${GRADES.findLastIndex((least) => chance >= least)}`;

function placeOf(view: Viewpoint, cell: Cell) {
  const { x, y } = view.pointIn(cell);
  return { '--x': x, '--y': y };
}

/** Drawn afresh for each `quarter` that the view turns to. */
function EveryCell(_: { quarter: number }) {
  const { helm, stage, topStorey } = useBridge();
  const { view } = stage;
  const chances = helm.threatMap.value;
  if (!chances) return null;
  /** Where storeys overlap, only the cell that the pointer would take has a label. */
  const isUppermost = (cell: Cell) => {
    const [point, storey] = [view.pointIn(cell), storeyOf(view.terrain, cell)];
    for (let above = storey + 1; above <= topStorey.value; above++)
      if (chances.has(view.cellUnder(point, above))) return false;
    return storey <= topStorey.value;
  };
  return [...chances].map(
    ([cell, chance]) =>
      isUppermost(cell) && (
        <b key={cell} class={`display ${gradeOf(chance)}`} style={placeOf(view, cell)}>
          {percent(chance).replace('%', '')}
        </b>
      ),
  );
}

/** They sit on one sheet that moves with the camera, since there can be hundreds. */
export function ThreatLabels() {
  const { helm, stage, session } = useBridge();
  const sheet = useRef<HTMLDivElement>(null);
  const [quarter, setQuarter] = useState(0);
  useEveryFrame(() => {
    const { x, y } = stage.rig.toScreen({ x: 0, y: 0 });
    if (sheet.current) sheet.current.style.translate = `${x}px ${y}px`;
    setQuarter(stage.view.quarter);
  });
  const { danger } = helm.guidance.value.overlay;
  return (
    <div class="threats" ref={sheet}>
      <EveryCell quarter={quarter} />
      {danger && (
        <strong
          class={`display ${gradeOf(danger.takeDown)} ${session.world.value.position.includes(danger.cell) ? 'under-tag' : ''}`}
          style={placeOf(stage.view, danger.cell)}
        >
          <Icon name="threat" /> {percent(danger.takeDown)}
        </strong>
      )}
    </div>
  );
}
