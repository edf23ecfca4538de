// How each event looks and sounds. Each is given the worlds before and after it.
import { project } from '../art/projection';
import { playSound, type SoundName } from '../audio/sounds';
import { type BattleEvent, consult, type EventOf, type EventTable } from '../battle/events';
import type { FighterId, World } from '../battle/world';
import { NOWHERE, pieceAt, storeyOf } from '../board/terrain';
import { verdictOf } from '../present/result';
import type { CameraRig } from './CameraRig';
import type { Effects } from './effects/Effects';
import type { Pacer } from './pacer';
import type { Troupe } from './Troupe';
import type { Viewpoint } from './Viewpoint';

export interface Scenery {
  troupe: Troupe;
  effects: Effects;
  rig: CameraRig;
  pacer: Pacer;
  view: Viewpoint;
  /** For a scene that is only a backdrop. */
  silent: boolean;
  /** The attack whose rolls are being shown. */
  attack?: EventOf<'shot' | 'fought'>;
}

interface Moment {
  scenery: Scenery;
  before: World;
  after: World;
}

/** Long enough to read a word. */
const BEAT_MS = 300;
const still = () => undefined;

const figureOf = ({ scenery }: Moment, id: FighterId) => scenery.troupe.figures[id];
const pause = ({ scenery }: Moment, beats = 1) => scenery.pacer.play(BEAT_MS * beats);
const frame = (moment: Moment, ...ids: FighterId[]) =>
  moment.scenery.rig.bringIntoView(ids.map((id) => figureOf(moment, id).chest));

function sound(moment: Moment, name: SoundName, id?: FighterId) {
  const { pacer, rig, silent } = moment.scenery;
  if (!pacer.instant && !silent) playSound(name, id === undefined ? 0 : rig.panOf(figureOf(moment, id).chest) * 0.7);
}

async function walk({ fighter, path, gait }: EventOf<'moved'>, moment: Moment) {
  const { terrain, position } = moment.before;
  const figure = figureOf(moment, fighter);
  const following = moment.scenery.rig.bringIntoView([project(moment.scenery.view.spotOf(path[path.length - 1]))]);
  moment.scenery.attack = undefined;
  let from = position[fighter];
  let vaulting = false;
  for (const cell of path) {
    if (pieceAt(terrain, cell).passage === 'vault') {
      vaulting = true;
      continue;
    }
    const climbing = storeyOf(terrain, cell) !== storeyOf(terrain, from);
    sound(moment, climbing ? 'climb' : 'step', fighter);
    const pace = gait === 'walk' || gait === 'crawl' ? gait : 'run';
    await figure.step(moment.scenery.view.spotOf(cell), climbing ? 'climb' : vaulting ? 'vault' : pace);
    [from, vaulting] = [cell, false];
  }
  await following;
  moment.scenery.troupe.faceNearestEnemy(moment.after, fighter);
}

/** A swing with the named weapon, or else the first in hand. */
function swing(moment: Moment, id: FighterId, rival: FighterId, name?: string) {
  const { weapons } = moment.before.fighter[id];
  const { held } = moment.before.arms[id];
  const slot = held.find((each) => (name ? weapons[each].name === name : weapons[each].kind === 'melee'));
  sound(moment, slot === undefined ? 'blunt' : weapons[slot].family, id);
  const [figure, { spot }] = [figureOf(moment, id), figureOf(moment, rival)];
  return slot !== undefined && weapons[slot].kind !== 'melee'
    ? figure.fire(spot, slot)
    : figure.strike(spot, slot ?? null);
}

function loose(moment: Moment, { fighter, target, slot }: EventOf<'shot'>, hit: boolean) {
  const { family } = moment.before.fighter[fighter].weapons[slot];
  const [shooter, victim] = [figureOf(moment, fighter), figureOf(moment, target)];
  sound(moment, family, fighter);
  return Promise.all([
    shooter.fire(victim.spot, slot),
    moment.scenery.effects.shot(family, shooter.muzzle, victim.chest, hit),
  ]);
}

async function showRoll({ fighter, purpose, verdict, faces, cause }: EventOf<'rolled'>, moment: Moment) {
  const { attack, effects } = moment.scenery;
  const rival = attack?.fighter === fighter ? attack.target : (attack?.fighter ?? fighter);
  if (purpose === 'hit' && attack?.type === 'shot' && (verdict === 'hit' || verdict === 'miss'))
    return loose(moment, attack, verdict === 'hit');
  if (attack?.type === 'fought' && (purpose === 'wound' || purpose === 'finish'))
    return swing(moment, fighter, rival, cause);
  if (purpose === 'parry' || (purpose === 'save' && verdict === 'pass')) {
    sound(moment, 'saved', fighter);
    return Promise.all([
      effects.impact(purpose === 'parry' ? 'clash' : 'saved', figureOf(moment, fighter).chest),
      pause(moment),
    ]);
  }
  if (['recovery', 'nerve', 'bottle', 'disengage', 'withdraw', 'footing'].includes(purpose)) {
    await frame(moment, fighter);
    sound(moment, 'dice');
    return pause(moment, 2);
  }
  if (purpose === 'attackDice' || purpose === 'ammo') sound(moment, 'dice');
  if (purpose === 'clash') return pause(moment, 1.5);
  if (faces.length && purpose !== 'initiative' && purpose !== 'tieBreak') return pause(moment, 0.5);
}

function showHarm({ fighter, body: { state } }: EventOf<'bodyChanged'>, moment: Moment) {
  const was = moment.before.body[fighter].state;
  const figure = figureOf(moment, fighter);
  if (state === 'fled' || moment.before.position[fighter] === NOWHERE) return;
  if (state === 'standing' && was === 'down')
    return figure.rise().then(() => moment.scenery.troupe.restyle(moment.after, fighter));
  const collapses = state !== was && state !== 'standing';
  sound(moment, collapses ? state : 'wound', fighter);
  return Promise.all([
    moment.scenery.effects.impact('wound', figure.chest),
    collapses ? figure.collapse(state) : state === 'standing' && figure.flinch(),
    pause(moment),
  ]);
}

async function squareUp(attack: EventOf<'shot' | 'fought'>, moment: Moment) {
  moment.scenery.attack = attack;
  figureOf(moment, attack.fighter).face(figureOf(moment, attack.target).spot);
  await frame(moment, attack.fighter, attack.target);
}

const restyle = ({ fighter }: { fighter: FighterId }, { scenery, after }: Moment) =>
  scenery.troupe.restyle(after, fighter);

function announce(name: SoundName, id: FighterId, moment: Moment) {
  sound(moment, name, id);
  return pause(moment, 1.5);
}

const ANIMATIONS: EventTable<Moment, unknown> = {
  placed({ fighter, cell }, moment) {
    figureOf(moment, fighter).place(moment.scenery.view.spotOf(cell));
    moment.scenery.troupe.faceNearestEnemy(moment.after, fighter);
    sound(moment, 'step', fighter);
  },
  deploymentBegan: ({ side }, moment) =>
    moment.scenery.rig.glideTo(figureOf(moment, moment.after.side.indexOf(side)).chest),
  orderSet: (_, moment) => sound(moment, 'dice'),
  roundBegan(_, moment) {
    sound(moment, 'round');
    return pause(moment, 2);
  },
  activated: ({ fighter }, moment) => frame(moment, fighter),
  armed(event, moment) {
    sound(moment, 'click', event.fighter);
    restyle(event, moment);
  },
  moved: walk,
  async fell({ fighter, over, landing }, moment) {
    const figure = figureOf(moment, fighter);
    moment.scenery.attack = undefined;
    sound(moment, 'fall', fighter);
    await figure.fall(
      landing === NOWHERE ? { ...moment.scenery.view.spotOf(over), storey: -1 } : moment.scenery.view.spotOf(landing),
    );
    if (landing !== NOWHERE) await moment.scenery.effects.impact('dust', project(figure.spot));
  },
  async shot(event, moment) {
    await squareUp(event, moment);
    await pause(moment, event.reaction ? 1.5 : 0.4);
  },
  async fought(event, moment) {
    const { fighter, target } = event;
    await squareUp(event, moment);
    await Promise.all([
      swing(moment, fighter, target),
      swing(moment, target, fighter),
      moment.scenery.effects.impact('clash', figureOf(moment, target).chest),
    ]);
  },
  finishedOff: ({ fighter, target }, moment) => swing(moment, fighter, target),
  rolled: showRoll,
  bodyChanged: showHarm,
  left({ fighter, how }, moment) {
    if (how === 'out') return;
    if (how !== 'retreated') sound(moment, 'panic', fighter);
    const fleeing = figureOf(moment, fighter).flee();
    // A retreating gang runs together.
    return how === 'retreated' ? pause(moment, 0.4) : fleeing;
  },
  jammed: ({ fighter }, moment) => announce('jam', fighter, moment),
  watchSet: ({ fighter }, moment) => announce('watch', fighter, moment),
  watchEnded: still,
  disengaged: still,
  nerveChanged(event, moment) {
    if (event.broken) sound(moment, 'panic', event.fighter);
    restyle(event, moment);
  },
  activationEnded(_, { scenery }) {
    scenery.attack = undefined;
  },
  roundEnded: still,
  sideRetreated: (_, moment) => sound(moment, 'panic'),
  battleEnded(result, moment) {
    if (!moment.scenery.silent) playSound(verdictOf(moment.after, result).mood === 'victory' ? 'victory' : 'defeat');
    return pause(moment, 4);
  },
};

export const animate = async (event: BattleEvent, moment: Moment) => {
  await consult(ANIMATIONS, event, moment);
};
