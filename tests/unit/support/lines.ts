// One readable line for each event.
import { cellName } from '../../../src/board/cellNames';
import { NOWHERE } from '../../../src/board/terrain';

/** Such as `Ann hit [5] 4+: hit`, `Bob footing [2] ≤3: pass` or `Ann score: 8`. */
export function rollLine(name, { purpose, faces, threshold, verdict, total }) {
  const dice = faces.length ? ` [${faces.join(' ')}]` : '';
  const need = threshold ? (threshold.under ? ` ≤${threshold.need}` : ` ${threshold.need}+`) : '';
  const outcome = verdict === 'total' || verdict === 'win' ? total : verdict;
  return `${name} ${purpose}${dice}${need}${outcome === undefined ? '' : `: ${outcome}`}`;
}

export function eventLine(world, event) {
  const nameOf = (id) => world.fighter[id]?.name;
  const place = (cell) => (cell === NOWHERE ? 'the pit' : cellName(world.terrain, cell));
  const weapon = (slot) => world.fighter[event.fighter].weapons[slot].name;
  const [who, whom] = [nameOf(event.fighter), nameOf(event.target)];
  const lines = {
    placed: () => `${who} is placed at ${place(event.cell)}`,
    deploymentBegan: () => `side ${event.side} deploys`,
    orderSet: () => `order: ${event.order.map(nameOf).join(' ')}`,
    roundBegan: () => `round ${event.round} begins`,
    activated: () => `${who} activates`,
    armed: () => `${who} holds ${event.held.map(weapon).join(' and ') || 'nothing'}`,
    moved: () => `${who} ${event.gait}s ${event.path.map(place).join(' ')} for ${event.cost}`,
    fell: () => `${who} ${event.cost ? 'jumps' : 'falls'} ${event.storeys} to ${place(event.landing)}`,
    shot: () =>
      `${who} shoots ${whom}${event.reaction ? ` on ${event.reaction}` : ''}: ${weapon(event.slot)}, ${event.range}, cover ${event.cover}`,
    fought: () => `${who} ${event.charging ? 'charges into' : 'fights'} ${whom}`,
    finishedOff: () => `${who} finishes off ${whom}`,
    rolled: () => rollLine(who, event),
    bodyChanged: () => `${who} is ${event.body.state}`,
    left: () => `${who} leaves: ${event.how}`,
    jammed: () => `${who}'s ${weapon(event.slot)} runs out`,
    watchSet: () => `${who} watches`,
    watchEnded: () => `${who} stops watching`,
    disengaged: () => `${who} breaks away`,
    nerveChanged: () => `${who} is ${event.broken ? 'broken' : 'not broken'}`,
    activationEnded: () => `${who} is done`,
    roundEnded: () => `round ${event.round} ends`,
    sideRetreated: () => `side ${event.side} retreats: ${event.reason}`,
    battleEnded: () => `${event.winner === null ? 'draw' : `team ${event.winner} wins`}: ${event.reason}`,
  };
  return lines[event.type]();
}

/** Only the lines that hold one of the words. */
export const about = (lines: string[], ...words: string[]) =>
  lines.filter((line) => words.some((word) => line.includes(word)));
