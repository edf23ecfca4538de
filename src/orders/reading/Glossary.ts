// The names that an order may use in one battle, by `nameKey`: whole, by any one word, or with a slip of the finger.
import { distance } from 'fastest-levenshtein';
import { abilitiesOf, abilityOf } from '../../battle/abilities/offered';
import { isOnBoard, membersOf } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';
import { armsOf } from '../../content/arms';
import type { Weapon } from '../../content/items';
import { nameKey } from '../../content/names';
import { listed } from '../../content/words';
import { RULESET } from '../../ruleset/ruleset';
import { VOCABULARY, type Word } from './vocabulary';

type Index = Map<string, number[]>;

/** Accents do not matter either. */
export const keyOf = (name: string) => nameKey(name.normalize('NFD').replace(/\p{M}/gu, ''));

function file(index: Index, name: string, ...values: number[]) {
  const key = keyOf(name);
  if (key) index.set(key, [...new Set([...(index.get(key) ?? []), ...values])]);
}

const isOrdinary = (word: string) => VOCABULARY.has(keyOf(word)) || keyOf(word).length < 3;

/** The name itself, each longer start of it, and each telling word. */
function shortFormsOf(name: string) {
  const words = name.split(/[\s()-]+/).filter(Boolean);
  const starts = words.map((_, last) => words.slice(0, last + 1).join(' '));
  return [name, ...starts.slice(1), ...words.filter((word) => !isOrdinary(word))];
}

/** What a mount may be called, whatever its name. */
const kindsOf = (species: string) => /bike|truck|car$|beast/.exec(species) ?? [];

export class Glossary {
  readonly fighters: Index = new Map();
  readonly gangs: Index = new Map();
  private readonly corrections = new Map<string, string | undefined>();
  private readonly arsenals = new Map<FighterId, Index>();

  constructor(
    readonly world: World,
    private readonly armoury: readonly Weapon[],
  ) {
    for (const [id, { name }] of world.fighter.entries())
      for (const form of shortFormsOf(name)) file(this.fighters, form, id);
    for (const [id, { nature, look }] of world.fighter.entries())
      if (nature?.seats) for (const kind of kindsOf(look.species ?? '')) file(this.fighters, kind, id);
    const prisoner = world.scenario?.prisoner;
    if (prisoner !== undefined) for (const word of ['prisoner', 'captive']) file(this.fighters, word, prisoner);
    for (const [side, { name }] of world.sides.entries())
      for (const form of shortFormsOf(name.replace(/^the /i, '')))
        for (const spelling of [form, `${form}s`]) file(this.gangs, spelling, ...membersOf(world, side));
  }

  /** The slots that each word could mean. A weapon that the fighter lacks means none. */
  arsenalOf(id: FighterId) {
    const known = this.arsenals.get(id);
    if (known) return known;
    const index: Index = new Map();
    const namesOf = ({ name, aliases }: Weapon) => [name, ...aliases];
    for (const weapon of this.armoury) for (const name of namesOf(weapon)) file(index, name);
    for (const [slot, arm] of armsOf(this.world.fighter[id]).entries()) {
      const listed = this.armoury.filter((weapon) => weapon.id === arm.id);
      const load = /\((.*)\)$/.exec(arm.name)?.slice(1) ?? [];
      const kinds = { explosive: ['grenade', 'nade'], melee: [], pistol: ['pistol', 'gun'] }[arm.kind as string];
      const names = [arm.name, this.world.fighter[id].weapons[arm.host].name, ...listed.flatMap(namesOf), ...load];
      const stem = /(sword|axe|rifle|cannon)$/i.exec(arm.name)?.slice(1) ?? [];
      for (const form of [...names.flatMap(shortFormsOf), ...stem, ...(kinds ?? ['gun'])])
        for (const spelling of [form, `${form}s`, form.replace(/s$/, '')]) file(index, spelling, slot);
    }
    this.arsenals.set(id, index);
    return index;
  }

  /** The fighter's abilities, each by its name, and by the first word of its order if that means nothing else. */
  abilitiesOf(id: FighterId) {
    const table = { world: this.world, ruleset: RULESET };
    const index = new Map<string, { ability: string; word: Word }>();
    for (const ability of abilitiesOf(table, id)) {
      const { takes, aims, words } = abilityOf(table, ability);
      const verb = takes === 'attack' || takes === 'activation' ? 'invoke' : 'prepare';
      const [aim] = isOnBoard(this.world, id) ? aims(table, id) : [];
      const [first] = aim ? words(table, { fighter: id, ...aim }).title.split(' ') : [''];
      const whole = RULESET.traits[ability].name;
      // A name such as "Rain of Iron" goes by its opening too.
      const short = [first, whole.split(' of ')[0]].filter((name) => !isOrdinary(name));
      for (const name of [...short, whole])
        for (const form of [name, `${name}s`]) index.set(keyOf(form), { ability, word: { kind: 'verb', verb } });
    }
    return index;
  }

  /** Tells which abilities the fighter has a use for as things stand, if any. */
  abilityHint(id: FighterId) {
    const table = { world: this.world, ruleset: RULESET };
    const usable = isOnBoard(this.world, id)
      ? abilitiesOf(table, id).filter((each) => abilityOf(table, each).aims(table, id).length)
      : [];
    const names = usable.map((each) => RULESET.traits[each].name);
    return names.length ? ` As things stand it can use ${listed(names)}.` : '';
  }

  /** The one fighter's name that is a slip away, if there is just one. */
  correct(key: string) {
    if (!this.corrections.has(key)) {
      const slips = key.length < 4 || /\d/.test(key) ? 0 : key.length < 7 ? 1 : 2;
      const near = [...this.fighters.keys()].filter(
        (name) => name[0] === key[0] && (distance(name, key) <= slips || (slips && isShuffled(name, key))),
      );
      this.corrections.set(key, near.length === 1 ? near[0] : undefined);
    }
    return this.corrections.get(key);
  }

  /** A whole name beats part of a longer one. */
  narrow(key: string, ids: readonly FighterId[]) {
    const whole = ids.filter((id) => keyOf(this.world.fighter[id].name) === key);
    return whole.length ? whole : ids;
  }
}

/** Two letters typed in the wrong order. */
const isShuffled = (a: string, b: string) => distance(a, b) === 2 && [...a].sort().join() === [...b].sort().join();
