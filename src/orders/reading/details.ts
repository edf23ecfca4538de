// The who, where and with what of one clause.

import { inContact, nameOf, teamOf } from '../../battle/queries/fighters';
import { whyNotRide } from '../../battle/riding/queries';
import type { FighterId } from '../../battle/world';
import { cellNamed } from '../../board/cellNames';
import { type Cell, canStand, distance, NOWHERE, shifted, type Terrain } from '../../board/terrain';
import { InputError } from '../../content/inputError';
import { type Deed, isAttack, type Pick, type Verb } from '../order';
import type { Glossary } from './Glossary';
import { linkOf, quoted, type Token } from './tokens';

const FOR_FRIENDS: readonly (Verb | undefined)[] = [
  'treat',
  'board',
  'carry',
  'take',
  'drop',
  'free',
  'alight',
  'leave',
];

export type Details = Omit<Deed, 'verb'>;

/** A name with no storey means the lowest place to stand, so that a roof needs none. */
function cellFor(terrain: Terrain, name: string) {
  const ground = cellNamed(terrain, name);
  if (name.includes('^')) return ground;
  for (let cell = ground; cell !== NOWHERE; cell = shifted(terrain, cell, 0, 0, 1))
    if (canStand(terrain, cell)) return cell;
  return ground;
}

export class DetailReader {
  readonly corrections: string[] = [];
  private lastNamed: Deed['target'];

  constructor(
    private readonly glossary: Glossary,
    private readonly fighter: FighterId,
  ) {}

  read(tokens: readonly Token[], verb: Verb | undefined) {
    const { world } = this.glossary;
    const details: Details = {};
    for (const token of tokens) {
      const { word, cell, slots, fighters } = token;
      if (cell) details.cell = cellFor(world.terrain, cell);
      else if (slots) details.slots = this.slotsFor(token, slots, details.slots);
      else if (linkOf(token) === 'towards') details.towards = true;
      else if (word?.kind === 'thing') details.thing = word.thing;
      else if (linkOf(token) === 'prize' && world.scenario) details.thing = 'goal';
      else if (linkOf(token) === 'prize') Object.assign(details, { cell: this.middleOfPrize(), towards: true });
      else if (word?.kind === 'mode') details.mode = word.mode;
      else if (word?.kind === 'pick') details.target = this.picked(word.pick, details.target);
      else if (fighters) {
        const target = this.targetOf(token, fighters, verb);
        if (
          typeof details.target === 'number' &&
          typeof target === 'number' &&
          details.target !== target &&
          verb &&
          isAttack({ verb })
        )
          throw new InputError(`It names both ${nameOf(world, details.target)} and ${nameOf(world, target)}.`);
        details.target = target;
      }
    }
    this.lastNamed = details.target ?? this.lastNamed;
    return details;
  }

  private middleOfPrize() {
    const { prize, terrain } = this.glossary.world;
    if (!prize.length) throw new InputError('This map has no prize ground.');
    const spread = (cell: Cell) => Math.max(...prize.map((other) => distance(terrain, cell, other)));
    return prize.toSorted((a, b) => spread(a) - spread(b))[0];
  }

  /** "Whoever is nearest" is the nearest. */
  private picked(pick: Pick | 'same', earlier: Deed['target']) {
    const target = pick === 'same' ? this.lastNamed : pick;
    return earlier === undefined || earlier === 'best' ? (target ?? earlier) : earlier;
  }

  /** "Frag grenade launcher" narrows, and "sword pistol" adds. */
  private slotsFor({ text }: Token, slots: readonly number[], earlier: readonly number[] = []) {
    if (!slots.length)
      throw new InputError(`${nameOf(this.glossary.world, this.fighter)} has no ${text.toLowerCase()}.`);
    const shared = earlier.filter((slot) => slots.includes(slot));
    return shared.length ? shared : [...earlier, ...slots];
  }

  private targetOf(token: Token, ids: readonly FighterId[], verb: Verb | undefined) {
    const { world } = this.glossary;
    const fitting = ids.filter(
      (id) => (teamOf(world, id) === teamOf(world, this.fighter)) === FOR_FRIENDS.includes(verb),
    );
    const found = this.glossary.narrow(token.key, fitting.length ? fitting : ids);
    const names = found.map((id) => nameOf(world, id));
    if (found.length > 1 && verb === 'board')
      return (
        found.find((id) => !whyNotRide(world, this.fighter, id) && inContact(world, this.fighter, id)) ?? 'nearest'
      );
    if (found.length > 1 && (verb === 'alight' || verb === 'leave' || verb === 'drive')) return found[0];
    if (found.length > 1) throw new InputError(`${quoted([token])} could be ${names.join(' or ')}.`);
    if (token.corrected) this.corrections.push(`Read ${quoted([token])} as ${names[0]}.`);
    return found[0];
  }
}
