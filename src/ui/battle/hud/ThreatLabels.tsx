// The chance of being taken down, written on the cells.
import { useRef, useState } from 'preact/hooks';
import { type Cell, storeyOf } from '../../../board/terrain';
import { percent } from '../../../present/wording';
import { Icon } from '../../common/Icon';
import { useBridge, useEveryFrame } from '../context';

/** The least chance of each grade. */
const GRADES = [0, 0.005, 0.25, 0.5];
const gradeOf = (chance: number) => `grade-${GRADES.findLastIndex((least) => chance >= least)}`;

/** They sit on one sheet that moves with the camera, since there can be hundreds. */
export function ThreatLabels() {
  const { helm, stage, session, topStorey } = useBridge();
  const sheet = useRef<HTMLDivElement>(null);
  const [, setQuarter] = useState(0);
  useEveryFrame(() => {
    const { x, y } = stage.rig.toScreen({ x: 0, y: 0 });
    if (sheet.current) sheet.current.style.translate = `${x}px ${y}px`;
    setQuarter(stage.view.quarter);
  });
  const { danger } = helm.guidance.value.overlay;
  const { terrain, position } = session.world.value;
  const at = (cell: Cell) => {
    const { x, y } = stage.view.pointIn(cell);
    return { '--x': x, '--y': y };
  };
  const chances = helm.threatMap.value ?? new Map<Cell, number>();
  /** Where storeys overlap, only the cell that the pointer would take has a label. */
  const isUppermost = (cell: Cell) => {
    const [point, storey] = [stage.view.pointIn(cell), storeyOf(terrain, cell)];
    for (let above = storey + 1; above <= topStorey.value; above++)
      if (chances.has(stage.view.cellUnder(point, above))) return false;
    return storey <= topStorey.value;
  };
  return (
    <div class="threats" ref={sheet}>
      {[...chances].map(
        ([cell, chance]) =>
          isUppermost(cell) && (
            <b key={cell} class={`display ${gradeOf(chance)}`} style={at(cell)}>
              {percent(chance).replace('%', '')}
            </b>
          ),
      )}
      {danger && (
        <strong
          class={`display ${gradeOf(danger.takeDown)} ${position.includes(danger.cell) ? 'under-tag' : ''}`}
          style={at(danger.cell)}
        >
          <Icon name="threat" /> {percent(danger.takeDown)}
        </strong>
      )}
    </div>
  );
}
