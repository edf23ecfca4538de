import { type BattleEvent, consult, type EventOf, type EventTable } from '../../battle/events';
import { enemiesOf, inContact, isOnBoard } from '../../battle/queries/fighters';
import { armAt } from '../../battle/queries/guns';
import type { FighterId, World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { NOWHERE } from '../../board/terrain';
import { capitalised, counted, listed } from '../../content/words';
import { cloudName } from '../clouds';
import { qualityOf } from '../qualities';
import { verdictOf } from '../result';
import { trapText } from '../traps';
import { weaponName } from '../weaponName';
import { COVER_WORDS, modeName } from '../wording';
import { CAUSES, caughtText } from './causes';
import { demiseOf, outcomeFor } from './fallen';
import { handOverLine, narrationLine, rulingLine, thrownLine } from './gmLines';
import { action, type LogLine, unsaid } from './logLine';
import { markChange } from './markChange';
import { isLunge, isPlural, isScreech, naturalVerb } from './natural';
import { rollLine } from './rollLines';
import { SCENARIO_LINES } from './scenarioLines';

const heading = (text: string): LogLine => ({ kind: 'heading', words: [text] });
const engagesAnyone = (world: World, id: FighterId) =>
  isOnBoard(world, id) && enemiesOf(world, id).some((enemy) => inContact(world, id, enemy));
const weaponFate = (world: World, fighter: FighterId, slot: number, fate: string) =>
  `'s ${weaponName(world, fighter, slot)} ${isPlural(armAt(world, fighter, slot)) ? fate.replace(/^is /, 'are ') : fate}`;

const toldLine = ({ fighter, text, target }: EventOf<'abilityUsed' | 'befell'>) =>
  action({ fighter }, text.replace(/^(?![’'])/, ' '), ...(target === undefined ? [] : [' ', { fighter: target }]));

const GAITS = {
  walk: 'walks',
  run: 'runs',
  charge: 'charges',
  crawl: 'crawls',
  panic: 'runs for cover',
  stagger: 'staggers',
  hurled: 'is hurled',
  drive: 'drives',
  fly: 'flies',
  tunnel: 'tunnels',
};
const LOSSES = {
  dropped: 'is knocked away',
  broken: 'is destroyed',
  exploded: 'explodes',
  thrown: 'is gone for the battle',
};
const SHOTS = { watch: ' fires from watch at ', charge: ' fires overwatch at ', aimed: ' shoots ' };
const EXITS = { out: ' is Out of Action', fled: ' flees the battle', withdrew: ' withdraws', escaped: ' gets away' };
/** Why a fighter did nothing, by the test that it failed. */
const IDLINGS = new Map<string | undefined, string>([
  ['Stupidity', ' stands in a stupor, and loses the activation'],
  ['Shell shock', ' is lost in a flashback, and loses the activation'],
  ['Webbed', ' is still held by the web'],
  ['Fear', ' dares not charge, and loses the activation'],
  ['Enveloped', ' is still in the ripperjack’s grip'],
  ['Terror', ' dares not charge, and loses the activation'],
]);
const RETREATS = { bottled: ' bottle out', nobodyStanding: ' have nobody standing', chose: ' retreat' };

/** Each is given the world as it was before the event. */
const LINES: EventTable<World, LogLine | undefined> = {
  ...SCENARIO_LINES,
  placed: unsaid,
  deploymentBegan: ({ side }) => action({ side }, ' deploy'),
  orderSet({ order, later }, world) {
    const present = order.filter((id) => isOnBoard(world, id));
    return action(
      later ? 'Order, with Ambush first: ' : 'Order: ',
      ...present.flatMap((fighter, place) => [...(place ? [', '] : []), { fighter }]),
    );
  },
  roundBegan: ({ round }) => heading(`Round ${round}`),
  activated: unsaid,
  paced: unsaid,
  armed: ({ fighter, held }, world) =>
    action({ fighter }, ` readies ${listed(held.map((slot) => weaponName(world, fighter, slot))) || 'bare hands'}`),
  moved: ({ fighter, path, gait }, { terrain, activation, carrier }) =>
    action(
      { fighter },
      ` ${carrier[fighter] === null || gait === 'hurled' ? '' : 'gets down, and '}${GAITS[gait]} ${activation?.fighter === fighter && activation.spent ? 'on to' : 'to'} ${cellName(terrain, path[path.length - 1])}`,
    ),
  fell: ({ fighter, landing, storeys, cost }, { terrain }) =>
    action(
      { fighter },
      landing === NOWHERE
        ? ' goes over the edge'
        : ` ${cost ? 'jumps' : 'falls'} ${counted(storeys, 'storey')} to ${cellName(terrain, landing)}`,
    ),
  sprang: ({ fighter, to, how }, { terrain }) =>
    action(
      { fighter },
      ` ${{ leap: 'leaps', grapnel: 'climbs a grapnel line', float: 'floats' }[how]} to ${cellName(terrain, to)}`,
    ),
  shot({ fighter, target, slot, mode, range, cover, reaction, share }, world) {
    const weapon = armAt(world, fighter, slot);
    const detail = `${weapon.name}, ${`${share && mode !== 'spray' ? counted(share, 'shot') : modeName(weapon, mode)}, ${range} range, ${COVER_WORDS[cover]}`.toLowerCase()}`;
    const verb = naturalVerb(weapon);
    if (verb) return { ...action({ fighter }, ` ${verb} `, { fighter: target }), ...(!isLunge(weapon) && { detail }) };
    return {
      ...action(
        { fighter },
        weapon.reach
          ? ` throws the ${world.fighter[fighter].weapons[weapon.host].name.toLowerCase()} at `
          : SHOTS[reaction ?? 'aimed'],
        { fighter: target },
        mode === 'paired' ? ` with the ${weapon.name.toLowerCase()}` : '',
      ),
      detail,
    };
  },
  shotAt({ fighter, slot, at }, world) {
    if (isScreech(armAt(world, fighter, slot))) return action({ fighter }, ' screeches');
    const verb = armAt(world, fighter, slot).reach ? 'throws' : 'fires';
    return action({ fighter }, ` ${verb} the ${weaponName(world, fighter, slot)} at ${cellName(world.terrain, at)}`);
  },
  burst({ fighter, slot, at, from = at, how }, world) {
    if (how === 'aimed') return;
    if (at === NOWHERE) return action('It is lost in the pit');
    const place = cellName(world.terrain, from);
    return how === 'strayed'
      ? action(`It lands at ${place}`)
      : action({ fighter }, `'s ${weaponName(world, fighter, slot)} goes off at ${place}`);
  },
  caught: (hit) => action({ fighter: hit.target }, ` ${caughtText(hit)}`),
  chargePlaced: ({ fighter, slot, at, round }, world) =>
    action(
      { fighter },
      ` sets the ${weaponName(world, fighter, armAt(world, fighter, slot).host)} at ${cellName(world.terrain, at)}, to go off in round ${round}`,
    ),
  trapSet: (trap, world) =>
    action({ fighter: trap.fighter }, `'s ${trapText(world, trap)} is ${trap.hidden ? 'hidden' : 'in plain sight'}`),
  trapGone: unsaid,
  chargeSpent: unsaid,
  smokeRose: (cloud, { terrain }) => action(`${capitalised(cloudName(cloud))} rises at ${cellName(terrain, cloud.at)}`),
  smokeCleared: ({ cloud }, { terrain, clouds }) =>
    action(`The ${cloudName(clouds[cloud])} at ${cellName(terrain, clouds[cloud].at)} clears`),
  abilityUsed: toldLine,
  befell: toldLine,
  treated: ({ fighter, target }) => action({ fighter }, ' treats ', { fighter: target }),
  fought: ({ fighter, target, tactic }) =>
    action({ fighter }, ' fights ', { fighter: target }, ...(tactic ? [`, using ${qualityOf(tactic).name}`] : [])),
  finishedOff: ({ fighter, target }) => action({ fighter }, ' finishes off ', { fighter: target }),
  rolled(roll, world) {
    const { fighter, purpose, suffered } = roll;
    const line = rollLine(roll, purpose === 'wound' && !suffered && engagesAnyone(world, fighter));
    return purpose === 'injury' ? { ...line, outcome: outcomeFor(world, fighter, line.outcome) } : line;
  },
  bodyChanged({ fighter, body }, world) {
    const before = world.body[fighter];
    if (before.state === 'down' && body.state === 'standing') return action({ fighter }, ' gets up');
    const words = markChange(before, body)?.words;
    return words ? action({ fighter }, ` ${words}`) : undefined;
  },
  afflicted: unsaid,
  left({ fighter, how }, world) {
    const demise = how === 'out' && demiseOf(world, fighter);
    if (how === 'retreated' || how === 'removed') return;
    return action({ fighter }, demise ? ` is ${demise.toLowerCase()}` : EXITS[how]);
  },
  jammed: ({ fighter, slot, stall }, world) =>
    action({ fighter }, weaponFate(world, fighter, slot, `is ${stall ?? 'out for the battle'}`)),
  expended: unsaid,
  weaponLost: ({ fighter, slot, how }, world) => action({ fighter }, weaponFate(world, fighter, slot, LOSSES[how])),
  weaponRecovered: ({ fighter, slot }, world) =>
    action({ fighter }, ` takes back the ${weaponName(world, fighter, slot)}`),
  watchSet: ({ fighter, slot }, world) =>
    action({ fighter }, ` stands watch with the ${weaponName(world, fighter, slot)}`),
  watchEnded: unsaid,
  disengaged: unsaid,
  nerveChanged: ({ fighter, broken }, world) =>
    world.nerve[fighter].broken && !broken ? action({ fighter }, ' stops hiding') : undefined,
  activationEnded: ({ fighter }, { activation, watch, nerve, position, movedIn, round, carrier }) =>
    activation &&
    !(
      activation.failed === CAUSES.standOff ||
      carrier[fighter] !== null ||
      activation.spent ||
      // A grapnel costs no movement.
      movedIn[fighter] === round ||
      activation.attacked ||
      watch[fighter] ||
      nerve[fighter].broken ||
      position[fighter] === NOWHERE
    )
      ? action({ fighter }, IDLINGS.get(activation.failed) ?? ' stays put')
      : undefined,
  roundEnded: unsaid,
  sideRetreated: ({ side, reason }) => action({ side }, RETREATS[reason]),
  battleEnded: (result, world) => heading(verdictOf(world, result).headline),
  ruled: rulingLine,
  narrated: narrationLine,
  diceThrown: thrownLine,
  handedOver: handOverLine,
  enlisted: unsaid,
  queued: unsaid,
  statsSet: unsaid,
  modifiersSet: unsaid,
  reloaded: unsaid,
  conditionsSet: unsaid,
  typingSet: unsaid,
  sighted: ({ fighter, cell }, { terrain, round, result }) =>
    round && !result ? action({ fighter }, ` comes into sight at ${cellName(terrain, cell)}`) : undefined,
  lostSight: ({ fighter }, world) =>
    world.round && isOnBoard(world, fighter) ? action({ fighter }, ' is lost from sight') : undefined,
};

export const logLineOf = (event: BattleEvent, before: World) => consult(LINES, event, before);
