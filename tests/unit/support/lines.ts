// One readable line for each event.
import { cellName } from '../../../src/board/cellNames';
import { NOWHERE } from '../../../src/board/terrain';
import { armOf } from '../../../src/content/arms';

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
  const weapon = (slot) => armOf(world.fighter[event.fighter], slot).name;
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
    bodyChanged: () => `${who} is ${[event.body.state, ...event.body.marks].join(', ')}`,
    left: () => `${who} leaves: ${event.how}`,
    jammed: () => `${who}'s ${weapon(event.slot)} runs out`,
    paced: () => `${who} may run ${event.stride.run}`,
    sprang: () => `${who} ${event.how}s to ${place(event.to)}`,
    shotAt: () => `${who} aims the ${weapon(event.slot)} at ${place(event.at)}`,
    burst: () => `${who}'s ${weapon(event.slot)} bursts at ${place(event.at)}: ${event.how}`,
    caught: () => `${whom} is caught: ${event.cause}`,
    chargePlaced: () => `${who} places the ${weapon(event.slot)} at ${place(event.at)} for round ${event.round}`,
    chargeSpent: () => 'a charge goes off',
    smokeRose: () => `smoke rises at ${place(event.at)}`,
    smokeCleared: () => 'smoke clears',
    abilityUsed: () => `${who} uses ${event.trait} at ${place(event.at)}`,
    trapSet: () => `${who} has a ${event.hidden ? 'hidden ' : ''}trap at ${place(event.at)}`,
    trapGone: () => `the trap at ${place(event.at)} is gone`,
    befell: () => `${who} ${event.text}`,
    treated: () => `${who} treats ${whom}`,
    afflicted: () => `${who} got ${event.mark} from ${nameOf(event.by)}`,
    expended: () => `${who} has ${event.left} ${weapon(event.slot)} left`,
    weaponLost: () => `${who}'s ${weapon(event.slot)} is ${event.how}`,
    weaponRecovered: () => `${who} recovers the ${weapon(event.slot)}`,
    watchSet: () => `${who} watches`,
    watchEnded: () => `${who} stops watching`,
    disengaged: () => `${who} breaks away`,
    nerveChanged: () => `${who} is ${event.broken ? 'broken' : 'not broken'}`,
    activationEnded: () => `${who} is done`,
    roundEnded: () => `round ${event.round} ends`,
    sideRetreated: () => `side ${event.side} retreats: ${event.reason}`,
    ruled: () => `GM: ${who ?? ''}${event.text}`,
    narrated: () => `story for ${event.audience}: ${event.text}`,
    diceThrown: () => `${event.expression} comes to ${event.total}`,
    enlisted: () => `${event.recruit.name} enlists`,
    queued: () => `${who} takes place ${event.place}`,
    statsSet: () => `${who} has new stats`,
    modifiersSet: () => `${who} has ${event.modifiers.length} modifiers`,
    reloaded: () => `${who} reloads the ${weapon(event.slot)}`,
    terrainSet: () => `terrain changes at ${event.cells.map(place).join(' ')}`,
    conditionsSet: () => `conditions: ${event.conditions.join(' ')}`,
    handedOver: () => `${event.controller} takes ${event.fighters.map(nameOf).join(' ')}`,
    typingSet: () => `typing is ${event.on ? 'on' : 'off'}`,
    sighted: () => `${who} is sighted at ${place(event.cell)}`,
    lostSight: () => `${who} is lost from sight`,
    deedBegan: () => `${who} does ${event.deed} at ${place(event.at)}`,
    groundMarked: () => `team ${event.team} has its ${event.kind} marked`,
    propPlaced: () => `${event.kind} is at ${place(event.cell)}`,
    propMoved: () => `${who} has ${event.how} loot`,
    propDone: () => `${who} is done with the ${world.props[event.prop].kind}`,
    checkpointPassed: () => `${who} passes checkpoint ${event.prop}`,
    baseHeld: () => `base held for ${event.rounds}`,
    breached: () => `${who} breaches`,
    drew: () => `${who} ${event.cracked ? 'cracks' : 'draws'}`,
    carried: () => `${who} is ${event.how} on ${nameOf(event.carrier)}`,
    alighted: () => `${who} alights at ${place(event.cell)}`,
    stealthBegan: () => `unspotted: ${event.fighters.map(nameOf).join(' ')}`,
    spotted: () => `${who} is spotted`,
    alarmRaised: () => `alarm: ${event.cause}`,
    battleEnded: () => `${event.winner === null ? 'draw' : `team ${event.winner} wins`}: ${event.reason}`,
  };
  return lines[event.type]();
}

/** Only the lines that hold one of the words. */
export const about = (lines: string[], ...words: string[]) =>
  lines.filter((line) => words.some((word) => line.includes(word)));
