import { cellName } from '../../../board/cellNames';
import { type Fault, pathFaults, structureFaults } from '../../../board/level';
import { capitalised } from '../../../content/words';
import { MARKS, marked, type Sketch, ZONES } from './sketch';

const asSentence = ({ reason, cells }: Fault) => ({ reason: `${capitalised(reason)}.`, cells });

/** Everything that `readLevel` would refuse the sketch's file for, where that gives only the first. */
export function faultsOf(sketch: Sketch): Fault[] {
  const { terrain } = sketch;
  const zones = ZONES.map((zone) => marked(sketch, zone));
  const teams = Math.max(2, zones.findLastIndex(({ length }) => length) + 1);
  const empty = ZONES.slice(0, teams).flatMap((zone, team) =>
    zones[team].length ? [] : [{ reason: `zone ${team + 1} has nowhere to stand`, cells: sketch.marks[zone] }],
  );
  const shared = zones.flatMap((zone, team) => {
    const earlier = new Set(zones.slice(0, team).flat());
    const cells = zone.filter((cell) => earlier.has(cell));
    return cells.length ? [{ reason: `cell ${cellName(terrain, cells[0])} is in two deployment zones`, cells }] : [];
  });
  const places = MARKS.flatMap((mark) => marked(sketch, mark));
  const cutOff = places.length ? pathFaults(terrain, places) : [];
  return [...empty, ...shared, ...structureFaults(terrain), ...cutOff].map(asSentence);
}
