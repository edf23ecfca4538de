// One fighter's order, from its words. Colour such as "carefully" is passed over and listed; a word that could change
// what is meant is a fault, and is never guessed at.
import { nameOf, teamOf } from '../../battle/queries/fighters';
import { armAt } from '../../battle/queries/guns';
import { mountOf } from '../../battle/riding/queries';
import type { FighterId } from '../../battle/world';
import { InputError } from '../../content/inputError';
import { type Deed, isAttack, isMove, isTask, type Reading, type Step, type Verb } from '../order';
import { type Clause, clausesOf } from './clauses';
import { DetailReader, type Details } from './details';
import type { Glossary } from './Glossary';
import { meant } from './tasks';
import { isStrange, linkOf, quoted, type Token, thingOf, tokensOf } from './tokens';
import type { Link } from './vocabulary';

export const LONGEST_ORDER = 600;

const PLAIN_MOVES: readonly Verb[] = ['move', 'walk', 'run'];
const SHOTS: readonly Verb[] = ['shoot', 'throw', 'attack'];

const isBare = ({ cell, target, thing }: Details) => cell === undefined && target === undefined && !thing;
const isAimable = ({ verb }: Deed) => SHOTS.includes(verb) || verb === 'watch';
const has = ({ tokens }: Clause, link: Link) => tokens.some((token) => linkOf(token) === link);
const amends = (clause: Clause) => has(clause, 'amend') && !clause.fallback;
const isInstead = ({ key }: Token) => key === 'instead';

function refuseDoubt(clause: Clause) {
  const caveat = clause.tokens.find((token) => linkOf(token) === 'caveat' && !(amends(clause) && isInstead(token)));
  if (caveat) throw new InputError(`${quoted([caveat])} makes it yours to judge. For a second choice, write “A or B”.`);
  if (has(clause, 'retreat') && !clause.tokens.some(({ cell }) => cell))
    throw new InputError('Write “fall back” to give ground, or “withdraw” to leave the battle.');
}

/** Of two cells, the one that is on the way: "to F12 via D4", "at F12 from D4", "C1 to F12". */
function cellOnTheWay({ tokens }: Clause) {
  const cells = tokens.filter(({ cell }) => cell);
  if (cells.length < 2) return;
  const link = tokens.findIndex((token) => ['from', 'via'].includes(linkOf(token) ?? ''));
  const linked = link < 0 ? undefined : tokens.slice(link).find(({ cell }) => cell);
  const passed = linked ?? (tokens[tokens.indexOf(cells[0]) + 1].key === 'to' ? cells[0] : undefined);
  if (!passed || cells.length > 2) throw new InputError(`It names both ${cells[0].cell} and ${cells[1].cell}.`);
  return passed;
}

class Reader {
  readonly steps: Step[] = [];
  readonly passedOver: Token[] = [];
  readonly details: DetailReader;
  holdsFire = false;
  /** The weapon in "she raises her pistol and fires". */
  private brandished: Details['slots'];

  constructor(
    private readonly glossary: Glossary,
    private readonly fighter: FighterId,
  ) {
    this.details = new DetailReader(glossary, fighter);
  }

  private get previous() {
    return this.steps.at(-1)?.deeds.at(-1);
  }

  private unknown({ tokens }: Clause) {
    return new InputError(`${quoted(tokens)} is not a known order.${this.glossary.abilityHint(this.fighter)}`);
  }

  read(whole: Clause) {
    refuseDoubt(whole);
    const clause = this.goByWayOf(whole);
    this.holdsFire ||= has(clause, 'holdFire');
    const verb = clause.verb ?? this.impliedVerb(clause);
    const details = this.details.read(clause.tokens, verb ?? this.previous?.verb);
    const strange = clause.tokens.filter(isStrange);
    // As in "she grabs her pistol" and "he opens his mouth".
    const colour = verb && verb !== 'board' && isTask({ verb }) && isBare(details) && (strange.length || details.slots);
    if (colour) this.brandished = details.slots;
    else if (verb) {
      const { slots = isAttack({ verb }) ? this.brandished : undefined, mode } =
        (clause.fallback && !clause.verb && this.previous) || {};
      const ability = clause.verb ? clause.ability : this.previous?.ability;
      const deed = {
        verb: this.sense(verb, details, clause),
        ...(slots && { slots }),
        ...(mode && { mode }),
        ...(ability && { ability }),
        ...details,
      };
      if (strange.length) this.checkStrange(deed, strange, clause);
      for (const each of meant(this.glossary.world, this.fighter, deed)) this.add(each, clause);
    } else this.qualify(details, clause);
    this.passedOver.push(...strange);
    const latest = this.steps.at(-1);
    if (latest && (clause.fallback || has(clause, 'optional'))) latest.optional = has(clause, 'optional');
    // Nothing in the activation shows that it has been done, so it is passed over once it is refused.
    if (latest && verb === 'prepare') latest.optional = true;
  }

  /** Gives what is left of the clause. Where a move starts from goes without saying. */
  private goByWayOf(clause: Clause): Clause {
    const passed = cellOnTheWay(clause);
    if (!passed) return clause;
    if (has(clause, 'via') || (has(clause, 'from') && clause.verb && SHOTS.includes(clause.verb))) {
      if (clause.fallback) throw new InputError('A second choice is one move or one attack.');
      this.steps.push({ deeds: [{ verb: 'move', cell: this.details.read([passed], 'move').cell }] });
    }
    return { ...clause, tokens: clause.tokens.filter((token) => token !== passed && linkOf(token) !== 'from') };
  }

  /** A change of mind takes the place of the last move or attack, whichever it is itself. */
  private amend(deed: Deed, { verb, tokens }: Clause) {
    const like = this.steps.findLast(({ deeds: [old] }) =>
      isMove(deed) ? isMove(old) : isAttack(old) && isAttack(deed),
    );
    if (like) like.deeds[0] = verb ? deed : { ...deed, verb: like.deeds[0].verb };
    else this.steps.splice(tokens.some(isInstead) ? 0 : this.steps.length, this.steps.length, { deeds: [deed] });
  }

  private add(deed: Deed, clause: Clause) {
    const { steps, previous } = this;
    const deeds = steps.at(-1)?.deeds ?? [];
    const shoots = SHOTS.includes(deed.verb);
    if (shoots && has(clause, 'from') && deed.cell !== undefined && !clause.fallback)
      steps.push({ deeds: [{ verb: 'move', cell: deed.cell }] }, { deeds: [{ ...deed, cell: undefined }] });
    else if (!previous) steps.push({ deeds: [deed] });
    else if (clause.fallback) deeds.push(deed);
    else if (amends(clause)) this.amend(deed, clause);
    // In "move to F12 and take cover", the cell is the cover.
    else if (['cover', 'stay'].includes(deed.verb) && isBare(deed) && isMove(previous) && previous.cell !== undefined)
      return;
    // In "go on overwatch" and "run and charge", the first verb only leads up to the second.
    else if (PLAIN_MOVES.includes(previous.verb) && isBare(previous) && !shoots) Object.assign(previous, deed);
    // As in "get into cover".
    else if (previous.verb === 'board' && isBare(previous) && ['cover', 'watch'].includes(deed.verb))
      Object.assign(previous, deed);
    // In "run to the loot and grab it", the task brings its own walk.
    else if (isMove(previous) && previous.thing && previous.thing === deed.thing && isTask(deed))
      Object.assign(previous, deed);
    // As in "aim at Gristle and fire".
    else if (previous.verb === deed.verb && previous.ability === deed.ability && (isBare(deed) || isBare(previous)))
      Object.assign(previous, deed);
    else steps.push({ deeds: [deed] });
  }

  /** To cover a friend is to stand watch, and to move up is to advance. */
  private sense(verb: Verb, details: Details, { tokens }: Clause): Verb {
    const [{ world }, { target }] = [this.glossary, details];
    if (verb === 'move' && isBare(details) && tokens.length === 1 && tokens[0].key === 'up') return 'advance';
    const forFriend = typeof target === 'number' && teamOf(world, target) === teamOf(world, this.fighter);
    return verb === 'cover' && forFriend ? 'watch' : verb;
  }

  /** For "F12", "frag Gristle" and "or Rasp". Any other clause with no verb adds to the one before. */
  private impliedVerb(clause: Clause): Verb | undefined {
    const { previous } = this;
    const { fallback, tokens } = clause;
    const slots = tokens.find((token) => token.slots)?.slots;
    const aimed = tokens.some(({ cell, fighters, word }) => cell || fighters || word?.kind === 'pick');
    if (has(clause, 'retreat')) return 'move';
    if (tokens.some(thingOf) && tokens.some(({ key }) => /^takes?$/.test(key))) return 'carry';
    if (fallback && previous && (aimed || slots)) return previous.verb;
    if (amends(clause) && aimed && !tokens.some(({ cell }) => cell)) return previous?.verb;
    if (tokens.some(({ word }) => word?.kind === 'mode') && !(previous && isAimable(previous))) return 'shoot';
    if (slots && aimed)
      return slots.some((slot) => armAt(this.glossary.world, this.fighter, slot).kind === 'melee') ? 'charge' : 'shoot';
    const plain = tokens.some(({ cell }) => cell) && !tokens.some(isStrange);
    return plain && !(previous && isBare(previous)) ? 'move' : undefined;
  }

  private qualify({ target, ...rest }: Details, clause: Clause) {
    const { previous } = this;
    // As in "Vex kicks a crate, and runs to F12".
    if (rest.thing && !target && rest.cell === undefined) return;
    const aimed = !isBare({ target, ...rest });
    if (!aimed && !Object.keys(rest).length) return;
    if (!previous && !aimed && rest.slots) {
      this.brandished = rest.slots;
      return;
    }
    const shares = previous?.verb === 'shoot' && typeof previous.target === 'number' && typeof target === 'number';
    if (!previous || (aimed && (clause.tokens.some(isStrange) || !(shares || isBare(previous)))))
      throw this.unknown(clause);
    if (shares) previous.others = [...(previous.others ?? []), target];
    else previous.target ??= target;
    Object.assign(previous, rest);
  }

  private checkStrange(deed: Deed, strange: Token[], clause: Clause) {
    const { verb, slots, cell, target, towards } = deed;
    if ((has(clause, 'with') || verb === 'throw') && !slots && !isMove(deed))
      throw new InputError(`${nameOf(this.glossary.world, this.fighter)} has no weapon called ${quoted(strange)}.`);
    // An unknown verb may stand between the two.
    if (cell !== undefined && target !== undefined && !towards) throw this.unknown(clause);
    if (!isBare(deed) || verb === 'watch' || deed.ability) return;
    if (isAttack(deed)) throw new InputError(`There is nobody called ${quoted(strange)}.`);
    if (PLAIN_MOVES.includes(verb) || verb === 'jump')
      throw new InputError(`Name a cell such as F12, or a fighter, in place of ${quoted(strange)}.`);
  }
}

function faultIn(steps: readonly Step[], aboard: boolean) {
  // A ram is the vehicle's attack, and leaves its crew their own.
  const attacks = steps
    .map(({ deeds }) => deeds[0])
    .filter((deed) => isAttack(deed) && !(aboard && deed.verb === 'ram'));
  if (attacks.length > 1)
    return `${attacks.some(isTask) ? 'It does two things that each take the place of an attack' : 'It makes two attacks'}. For a second choice, write “or”.`;
  const [last] = steps[steps.length - 1].deeds;
  if (['move', 'walk', 'jump'].includes(last.verb) && isBare(last)) return 'It does not say where to.';
}

export function readOrder(glossary: Glossary, fighter: FighterId, text: string): Reading {
  const reader = new Reader(glossary, fighter);
  const { steps, passedOver } = reader;
  try {
    if (text.length > LONGEST_ORDER) throw new InputError(`One order has at most ${LONGEST_ORDER} characters.`);
    for (const clause of clausesOf(tokensOf(glossary, text, fighter))) reader.read(clause);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { steps: [], holdsFire: reader.holdsFire, remarks: [], fault: error.message.replace(/(?<!\.)$/, '.') };
  }
  if (reader.holdsFire && !steps.length) steps.push({ deeds: [{ verb: 'pass' }] });
  const remarks = [
    ...reader.details.corrections,
    ...(passedOver.length && steps.length ? [`Passed over ${quoted(passedOver)}.`] : []),
  ];
  return {
    steps,
    holdsFire: reader.holdsFire,
    remarks,
    fault: steps.length
      ? faultIn(steps, mountOf(glossary.world, fighter) !== undefined)
      : `There is no known order in it.${glossary.abilityHint(fighter)}`,
  };
}
