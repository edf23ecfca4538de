// What a beat did to bodies and weapons.

import type { BattleEvent } from '../../../battle/events';
import { isVehicle, nameOf } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import type { FighterId, World } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { isNatural } from '../../../content/arms';
import { listed } from '../../../content/words';
import { isLost } from '../../../rules/body';
import { sum } from '../../../rules/dice';
import { demiseOf } from '../../log/fallen';
import { markChange } from '../../log/markChange';
import { isPlural } from '../../log/natural';
import { isLeap, type Rolled } from '../../log/rollLines';
import { piecesText } from '../../log/scenarioLines';
import { weaponName } from '../../weaponName';
import { type Beat, rollsIn } from '../beats';
import { toldClause } from './rules';
import { type Clause, some, spelled, type Voice } from './telling';

function injuryOf(beat: Beat, id: FighterId, voice: Voice) {
  const changes = beat.changes.filter(({ fighter }) => fighter === id);
  if (!changes.length) return;
  const [{ before }, { after }] = [changes[0], changes[changes.length - 1]];
  if (isLost(before)) return;
  const demise = after.state === 'out' && demiseOf(beat.world, id);
  if (demise) return isVehicle(beat.world, id) ? 'is wrecked' : voice('dies', ['is killed', 'drops dead', 'dies']);
  if (after.state === 'out')
    return before.state === 'down'
      ? 'goes from Down to Out of Action'
      : voice('out', [
          'is taken Out of Action',
          'drops, Out of Action',
          'is put Out of Action',
          'crumples, Out of Action',
        ]);
  if (after.state === 'fled') {
    const withdrew = beat.events.some((event) => event.type === 'left' && event.how === 'withdrew');
    return withdrew ? 'slips away from the battle' : 'flees the battle';
  }
  if (after.state === 'down' && before.state === 'standing')
    return voice('down', ['goes Down', 'is knocked Down', 'hits the deck, Down', 'collapses, Down']);
  const grazes = after.fleshWounds - before.fleshWounds;
  if (after.state === 'standing' && before.state === 'down') return `gets up${grazes > 0 ? ' with a flesh wound' : ''}`;
  const grit = rollsIn(beat, 'injury').find((roll) => roll.fighter === id && roll.cause)?.cause;
  const lost = before.wounds - after.wounds;
  const graze = `${some(grazes, 'flesh wound')}${grit ? `, thanks to ${grit}` : ''}`;
  if (grazes > 0 && lost > 0) return [`loses ${some(lost, 'wound')}`, `takes ${graze}`];
  if (grazes > 0 && after.state === 'down') return `takes ${graze} while Down`;
  if (grazes > 0) return `${voice('graze', ['takes', 'gets away with', 'stays up with'])} ${graze}`;
  if (lost > 0) return `loses ${some(lost, 'wound')} (${spelled(after.wounds)} left)`;
}

const marksIn = (changes: Beat['changes']) =>
  changes.flatMap(({ before, after }) => {
    const change = markChange(before, after);
    return change && (change.gained || after.state === 'standing') ? change.words : [];
  });

/** Each thing that the beat did to a fighter, to follow its name. */
export function fatesOf(beat: Beat, id: FighterId, voice: Voice) {
  const changes = beat.changes.filter(({ fighter }) => fighter === id);
  const [marks, out] = [marksIn(changes), changes.at(-1)?.after.state === 'out'];
  return [
    ...(out ? [] : marks),
    injuryOf(beat, id, voice) ?? [],
    ...(out ? marksIn(changes.filter(({ before }) => before.state === 'out')) : []),
  ].flat();
}

export const fateOf = (beat: Beat, id: FighterId, voice: Voice) => listed(fatesOf(beat, id, voice));

function saviourIn({ faces, threshold }: Rolled, armour: string | undefined, name: string, voice: Voice) {
  const cover = threshold?.modifiers.find(({ label }) => /cover/i.test(label));
  if (cover && threshold && (!armour || sum(faces) < threshold.need + cover.value))
    return voice('cover', [
      `cover saves ${name}`,
      `${name}'s cover takes the worst of it`,
      `${name} ducks back in time`,
    ]);
  if (!armour) return `${name} makes the save`;
  return voice('armour', [`${name}'s ${armour} holds`, `${name}'s ${armour} stops it`, `the ${armour} saves ${name}`]);
}

/** Why hits came to nothing: the last line of defence that held. */
function escapeOf(beat: Beat, id: FighterId, voice: Voice) {
  const { name, armour } = beat.world.fighter[id];
  const held = (...purposes: Rolled['purpose'][]) =>
    rollsIn(beat, ...purposes).findLast(({ fighter, verdict }) => fighter === id && verdict === 'pass');
  if (rollsIn(beat, 'injury').some(({ fighter }) => fighter === id)) return `${name} is Down already, and no worse off`;
  const rule = held('shrug', 'ward', 'avoid');
  if (rule && isLeap(rule)) return `${name} jumps clear`;
  if (rule?.threshold?.basis.label === 'Scurry') return `${name} scurries clear`;
  if (rule) return `${rule.threshold?.basis.label ?? 'luck'} saves ${name}`;
  const save = held('save');
  if (save) return saviourIn(save, armour?.name.toLowerCase(), name, voice);
  return voice('unhurt', [
    `${name} shrugs it off`,
    `${name} is unhurt`,
    `${name} is only ${isVehicle(beat.world, id) ? 'dented' : 'bruised'}`,
    `no harm comes to ${name}`,
  ]);
}

/** Ends a sentence that has told of hits on a fighter. */
export function upshotOf(beat: Beat, id: FighterId, voice: Voice) {
  const fate = fateOf(beat, id, voice);
  return fate ? `, and ${nameOf(beat.world, id)} ${fate}` : `, but ${escapeOf(beat, id, voice)}`;
}

/** A mishap and what came of it. With no `mishap`, an earlier sentence has told of it. */
export function sufferingOf(beat: Beat, subject: FighterId, voice: Voice, mishap?: Omit<Clause, 'subject'>): Clause[] {
  const fates = fatesOf(beat, subject, voice).map((text, place, all) => ({
    subject,
    text,
    open: place < all.length - 1,
  }));
  const spared = rollsIn(beat, 'injury').length ? 'is no worse off' : 'is unhurt';
  if (!mishap) return fates.length ? fates : [{ subject, text: spared }];
  if (fates.length) return [{ subject, ...mishap, open: true }, ...fates];
  return [{ subject, ...mishap, text: `${mishap.text} but ${spared}` }];
}

const LOSSES = { dropped: 'is knocked away', broken: 'is shattered', exploded: 'explodes', thrown: undefined };

function sceneryOf(event: BattleEvent, world: World): Clause | [] {
  if (event.type === 'befell') return toldClause(world, event);
  if (event.type === 'left' && event.how === 'escaped')
    return { subject: event.fighter, text: 'makes a clean getaway' };
  if (event.type === 'propDone') {
    const { kind, cell } = world.props[event.prop];
    const done = { site: 'machine is wrecked', cage: 'cage is broken open' }[kind as string] ?? 'cache is searched';
    return { text: `At ${cellName(world.terrain, cell)}, the ${done}` };
  }
  if (event.type !== 'terrainSet') return [];
  if (event.cause === 'wreck') return { text: `The wreck blocks ${cellName(world.terrain, event.cells[0])}` };
  return event.cause === 'smashed' ? { text: `Only rubble is left of ${piecesText(world, event.cells)}` } : [];
}

/** Whatever else came of a beat, besides the fate of those already `told` of. */
export function aftermathOf(beat: Beat, voice: Voice, told: readonly FighterId[] = []): Clause[] {
  const { world } = beat;
  const weapons = beat.events.flatMap((event) => {
    if (event.type !== 'jammed' && event.type !== 'weaponLost' && event.type !== 'weaponRecovered') return [];
    const [name, weapon] = [nameOf(world, event.fighter), weaponName(world, event.fighter, event.slot)];
    const arm = armAt(world, event.fighter, event.slot);
    if (isNatural(arm) && event.type !== 'weaponRecovered')
      return `${name}'s ${weapon} ${isPlural(arm) ? 'are' : 'is'} of no more use`;
    if (event.type === 'weaponRecovered') return `${name} takes back the ${weapon}`;
    if (event.type === 'weaponLost') return LOSSES[event.how] ? `${name}'s ${weapon} ${LOSSES[event.how]}` : [];
    if (event.stall) return `${name}'s ${weapon} is ${event.stall}`;
    if (arm.kind === 'explosive') return `That was ${name}'s last ${weapon}`;
    return `${name}'s ${weapon} ${voice('dry', ['runs dry', 'clicks empty', 'is out of ammo'])}`;
  });
  const others = [...new Set(beat.changes.map(({ fighter }) => fighter))].filter((id) => !told.includes(id));
  const fates = others.map((subject) => ({ subject, text: fateOf(beat, subject, voice) })).filter(({ text }) => text);
  return [...weapons.map((text) => ({ text })), ...fates, ...beat.events.flatMap((event) => sceneryOf(event, world))];
}
