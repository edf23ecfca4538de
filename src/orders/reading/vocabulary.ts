// The words of an order, other than names. A verb also counts with -s and -ing.
import { nameKey } from '../../content/names';
import type { FireMode } from '../../rules/attack/fireModes';
import type { Pick, Thing, Verb } from '../order';

/** An ability goes by its own name. */
const VERBS: Record<Exclude<Verb, 'invoke' | 'prepare'>, string> = {
  move: 'move, go, head, get, step, climb, crawl, sneak, creep, reposition, relocate, follow, stick with, deploy, start, mv',
  walk: 'walk',
  run: 'run, sprint, dash, race, double move',
  advance: `advance, approach, close in, close on, close with, press on, push up, push forward, forward, forwards,
    get in range, get into range, get in close, get close, close the gap, close the distance`,
  cover: 'cover, take cover, seek cover, find cover, hide, duck, hunker down, get out of sight',
  back: 'fall back, pull back, back off, back away, back up, run away, move away, move back',
  jump: 'jump, leap, drop down, drop to, grapple to',
  drive: 'drive, ride, steer, gallop, floor it',
  alight: 'dismount, get off, get down, hop off, jump off, climb off, climb out, jump out, bail, bail out',
  shoot: `shoot, fire, open fire, open up on, return fire, snipe, blast, spray, target, unload, flame, burn, torch, gun down, let rip,
    take a shot, take the shot, take aim, aim at, shot`,
  throw: 'throw, lob, toss, hurl, chuck, plant, place, pop, drop',
  charge: 'charge, rush, assault, engage, fight, melee, stab, slash, strike, punch, brawl',
  attack: 'attack, kill, hit, take out',
  finish: 'finish, finish off, execute, coup de grace',
  treat: 'treat, heal, patch up, patch, revive, first aid',
  watch: 'watch, overwatch, ow, stand watch, keep watch, stand guard, shoot anything that moves',
  ram: 'ram, trample, mow down, crash into, plough into',
  take: 'grab, pick up, pick, collect, snatch, steal, fetch, get the loot, get loot',
  search: 'search, rummage, ransack, loot the cache',
  smash: 'smash, wreck, destroy, sabotage, demolish, break down, blow up',
  free: 'free, release, rescue, unlock, untie',
  board: `board, mount, mount up, embark, get on, get in, get into, get onto, get aboard, hop on, hop in, jump on, jump in,
    climb on, climb in, climb aboard`,
  carry: 'carry, lift, shoulder, drag, haul',
  drop: 'put down, set down, let go',
  open: 'open',
  shut: 'shut, close, slam',
  escape: 'escape, get away, make a getaway',
  leave: 'get out',
  draw: 'go for my gun, go for his gun, go for her gun, quick draw, draw, switch, swap, equip, ready',
  disengage: 'disengage, break away, break off',
  withdraw: 'withdraw, leave the battle, leave the fight, leave the board',
  stay: 'stay, stay put, stand still, remain, dont move, do not move, no move',
  hold: 'hold, hold position, hold ground',
  pass: 'pass, wait, do nothing, nothing, skip, no action, end turn',
  ai: 'ai, ais choice, auto, gms choice, your choice, your call, whatever, free choice',
};

const PICKS: Record<Pick | 'same', string> = {
  nearest: 'nearest, closest',
  best: 'best, any, anyone, anybody, anything, whoever, someone, easiest, at will, best target, any target',
  leader: 'leader',
  same: 'him, her, them',
};

const THINGS: Record<Thing, string> = {
  loot: 'loot, stash, goods, swag, strongbox, strongboxes',
  cache: 'cache, caches',
  machine: 'machine, machines, machinery, generator, generators, pump, site',
  cage: 'cage',
  door: 'door, doors, doorway, gate, hatch',
  exit: 'exit, way out, home',
  checkpoint: 'checkpoint, next checkpoint',
  goal: 'goal',
  crates: 'crate, crates',
  barrels: 'barrel, barrels',
  sandbags: 'sandbags',
  wall: 'wall',
  tank: 'tank',
  statue: 'statue',
};

const MODES: Record<FireMode, string> = {
  single: 'single, single shot, one shot, steady fire',
  rapid: 'rapid, rapid fire',
  sustained: 'sustained, sustained fire, burst, full auto',
  paired: 'both, paired, dual, akimbo',
  spray: 'spray fire, spraying, a spray',
};

const LINKS = {
  next: 'then, and, also, before',
  or: `or, else, otherwise, if not, failing that, or else, if he cant, if she cant, if they cant, if i cant, if that fails,
    if out of range, if out of reach, if too far, if hes dead, if shes dead, if not possible`,
  prize: 'prize, prize ground, objective',
  with: 'with, using, use, uses',
  from: 'from',
  via: 'via, by way of, through, past',
  amend: 'edit, actually, make that, change that to, scratch that, on second thoughts',
  towards: 'toward, towards, near, next to, closer, adjacent, beside, as far as, in the direction of',
  optional: 'if possible, if able, if he can, if she can, if they can, if i can, if you can, if in range, try to',
  holdFire: 'hold fire, holds fire, hold your fire, no overwatch, dont overwatch',
  /** Each of these could turn an order into its opposite. */
  caveat: 'if, unless, not, no, dont, doesnt, wont, never, when, until, after, except, but, instead, avoid, away, only',
  /** The word could mean a step back or the whole gang's flight. */
  retreat: 'retreat, retreats, flee, flees',
  everyone: 'everyone, everybody, all, everyone else, everybody else, the rest, rest, all others, others',
  filler: `cast, casts, to, at, on, onto, in, into, the, a, an, his, their, my, its, it, up, down, over, off, out, of, for, by,
    will, shall, is, going to, he, she, they, i, please, enemy, enemies, foe, one, visible, cell, square, tile, take, takes,
    aim, aims, aimed, range, want, wants, have, fighter, ganger, position, action, order, orders, set, sets, can, see, sight, friend,
    just, reach, keep, keeps, continue, continues, ill`,
};

export type Link = keyof typeof LINKS;

export type Word =
  | { kind: 'verb'; verb: Verb }
  | { kind: 'pick'; pick: Pick | 'same' }
  | { kind: 'thing'; thing: Thing }
  | { kind: 'mode'; mode: FireMode }
  | { kind: 'link'; link: Link };

function formsOf(phrase: string) {
  const [head, ...rest] = phrase.split(' ');
  const heads = ['', 's', 'es', 'ing', `${head.at(-1)}ing`].map((ending) => head + ending);
  // A short word's forms would be other words.
  return [...(head.length > 2 || head === 'go' ? heads : [head]), head.replace(/e$/, 'ing')].map(
    (form) => form + rest.join(''),
  );
}

const listOf = <Key extends string>(table: Record<Key, string>, wordOf: (key: Key) => Word, forms = Array.of<string>) =>
  (Object.entries(table) as [Key, string][]).flatMap(([key, phrases]) =>
    phrases.split(/,\s+/).flatMap((phrase) => forms(phrase).map((form) => [nameKey(form), wordOf(key)] as const)),
  );

/** By `nameKey`. */
export const VOCABULARY: ReadonlyMap<string, Word> = new Map([
  ...listOf(VERBS, (verb) => ({ kind: 'verb', verb }), formsOf),
  ...listOf(PICKS, (pick) => ({ kind: 'pick', pick })),
  ...listOf(THINGS, (thing) => ({ kind: 'thing', thing })),
  ...listOf(MODES, (mode) => ({ kind: 'mode', mode })),
  ...listOf(LINKS, (link) => ({ kind: 'link', link })),
]);
