import { canStand, NOWHERE } from '../../../src/board/terrain';
import { armOf } from '../../../src/content/arms';
import { isLost } from '../../../src/rules/body';

/** What must never be true of a world. */
export function faultsIn(world) {
  const { terrain, position, body, side, sides, watch, arms, fighter, activation, removed, carrier, escaped, props } =
    world;
  return position.flatMap((cell, id) => {
    const { state, wounds, marks } = body[id];
    const checks = {
      'shares a cell':
        cell !== NOWHERE &&
        carrier[id] === null &&
        position.some((at, other) => at === cell && other < id && carrier[other] === null),
      'is apart from its carrier': carrier[id] !== null && cell !== position[carrier[id]],
      'carries more than it can':
        carrier.filter((each, load) => each === id && side[load] === side[id]).length >
        (fighter[id].nature?.seats ?? 1),
      'holds loot when it cannot':
        props.filter((prop) => prop.carrier === id).length > Number(cell !== NOWHERE && state === 'standing'),
      'is unspotted off the board': world.hidden.includes(id) && cell === NOWHERE,
      'has nothing to stand on': cell !== NOWHERE && !canStand(terrain, cell),
      'is on the board when lost, or the reverse':
        (cell === NOWHERE) !==
        (isLost(body[id]) || sides[side[id]].retreated || removed.includes(id) || escaped.includes(id)),
      // One who is comatose keeps its wound pool.
      'has impossible wounds':
        state === 'standing'
          ? !(wounds >= 1 && wounds <= fighter[id].stats.w + marks.includes('painkillers'))
          : state !== 'fled' && wounds && !(state === 'down' && fighter[id].plating !== undefined),
      'watches when it cannot':
        watch[id] &&
        (cell === NOWHERE ||
          state !== 'standing' ||
          arms[id].jammed.includes(armOf(fighter[id], watch[id].slot).supply)),
      'ran out of the same ammunition twice':
        new Set(arms[id].jammed).size + (arms[id].stalls?.length ?? 0) < arms[id].jammed.length,
      'holds a weapon that it has lost': arms[id].lost.some(({ slot }) => arms[id].held.includes(slot)),
      'is active off the board, or has moved too far':
        activation?.fighter === id && (cell === NOWHERE || activation.spent > Math.max(8, activation.stride.run)),
    };
    return Object.keys(checks).flatMap((fault) => (checks[fault] ? [`${fighter[id].name} ${fault}`] : []));
  });
}
