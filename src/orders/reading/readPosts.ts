// Finds each fighter's order in a stretch of forum thread, among the talk, the markup and the changes of mind.

import { nameOf, teamOf } from '../../battle/queries/fighters';
import { mountOf } from '../../battle/riding/queries';
import type { FighterId, World } from '../../battle/world';
import { type Line, linesOf } from '../../gang/sheets/text/lines';
import { unshielded } from '../../gang/sheets/text/shield';
import { wholeMarket } from '../../ruleset/books/market';
import type { Reading, Step } from '../order';
import { type Address, addressesIn } from './addressees';
import { Glossary } from './Glossary';
import { LONGEST_ORDER, readOrder } from './readOrder';
import { isAim, linkOf, thingOf, tokensOf, verbOf } from './tokens';

export interface PostedOrder extends Reading {
  text: string;
  line: number;
}

/** A line that looks like an order, and is not being followed. */
export interface Stray {
  line: number;
  text: string;
  why: string;
}

interface Draft extends Address {
  line: number;
  lastLine: number;
  quoted: boolean;
}

/** What a character says aloud. Quotes round a name or a whole order are only quotes. */
const SPEECH = /["“][^"“”]{0,400}[.!?,…]["”]/g;

const AFTERTHOUGHT = /^(?:edit(?:ed)?\s*\d?|eta|p\.?s\.?|ooc)\s*[:–—-]\s*/i;

class Thread {
  readonly drafts: Draft[] = [];
  readonly strays: Stray[] = [];
  /** The order that a line with no name of its own would add to. */
  private open: Draft | undefined;

  constructor(private readonly glossary: Glossary) {}

  read({ number, quoted, kind, ...line }: Line) {
    const said = unshielded(line.text).replace(SPEECH, '').trim();
    const text = said.replace(AFTERTHOUGHT, '');
    if (kind === 'break' || (!text && this.open?.text) || this.open?.quoted !== quoted) this.open = undefined;
    const addresses = addressesIn(this.glossary, text.slice(0, 4 * LONGEST_ORDER));
    // A quoted report tells what a fighter did, in the words of an order.
    for (const address of addresses)
      if (address.formal || !quoted) this.add({ ...address, line: number, lastLine: number, quoted });
    if (!addresses.length && text) this.readUnaddressed(text, number, quoted, text !== said);
  }

  private add(draft: Draft) {
    const { open } = this;
    if (draft.doubt) this.strays.push({ line: draft.line, text: draft.text, why: draft.doubt });
    if (draft.by === 'rest') draft.fighters = this.friendsOfLastNamed(draft.fighters);
    const continues =
      open?.formal &&
      draft.formal &&
      open.lastLine === draft.line - 1 &&
      open.fighters.join() === draft.fighters.join();
    if (continues) return this.extend(open, draft.text, draft.line);
    this.drafts.push(draft);
    this.open = draft;
  }

  /** A player's "everyone else" is that player's side. */
  private friendsOfLastNamed(everyone: FighterId[]) {
    const { world } = this.glossary;
    const last = this.drafts.findLast(({ by, fighters }) => by !== 'rest' && fighters.length)?.fighters[0];
    return last === undefined ? everyone : everyone.filter((id) => teamOf(world, id) === teamOf(world, last));
  }

  private extend(draft: Draft, text: string, line: number) {
    draft.text = [draft.text, text].filter(Boolean).join(', ');
    draft.lastLine = line;
  }

  private readUnaddressed(text: string, line: number, quoted: boolean, afterthought: boolean) {
    const tokens = tokensOf(this.glossary, text.slice(0, LONGEST_ORDER));
    const first = tokens.find((token) => !token.mark && !['filler', 'next'].includes(linkOf(token) ?? ''));
    const commands = verbOf(first) || first?.cell || ['or', 'caveat', 'holdFire'].includes(linkOf(first) ?? '');
    const amends = afterthought && linkOf(first) === 'amend' && tokens.some((token) => isAim(token) || verbOf(token));
    if ((commands || amends) && this.open?.formal)
      return this.extend(this.open, afterthought ? `edit: ${text}` : text, line);
    if (this.open?.text) this.open = undefined;
    const aimed = tokens.some(isAim);
    const colon = tokens.findIndex(({ mark }) => mark === 'colon');
    const addressed = colon > 0 && verbOf(tokens[colon + 1]);
    const named = first?.fighters && !first.corrected;
    const telling = tokens.some((token) => token.cell || (named && token !== first && token.fighters && isAim(token)));
    if (quoted || !(addressed || telling || ((aimed || afterthought) && tokens.some(verbOf)))) return;
    const why = addressed
      ? `There is nobody called “${text.slice(0, tokens[colon].start).trim()}”.`
      : named
        ? `It reads as talk. An order would start “${first.text}:”.`
        : 'It does not start with whose order it is.';
    this.strays.push({ line, text, why });
  }
}

/** Of two orders for one fighter, the higher stands, or else the later. */
function standingOf({ by, formal, quoted }: Draft, { steps, fault }: Reading, speaks: boolean) {
  if (by !== 'name') return by === 'gang' ? 2 : 1;
  if (!speaks) return 3;
  return quoted ? 4 : formal ? 7 : steps.length && !fault ? 6 : 5;
}

const AS_BEFORE =
  /^(?:(?:the )?same(?: again| orders?)?(?: as)?|as|ditto|repeat)(?: (?:last (?:turn|round|time)|before))?[.!]*$/i;

/** A rider's weapons and abilities are not its mount's, so an alternative that names one is left out. */
const forMount = ({ deeds: [{ slots, ...first }, ...others], ...step }: Step): Step => ({
  ...step,
  deeds: [first, ...others.filter((deed) => !deed.slots && !deed.ability)],
});

/** To drive or to ram is for the mount to do, in its own turn. */
function passToMounts(world: World, orders: Map<FighterId, PostedOrder>) {
  const isMounts = ({ deeds }: Step) => ['drive', 'ram'].includes(deeds[0].verb);
  for (const [rider, order] of [...orders]) {
    const mount = mountOf(world, rider);
    if (mount === undefined || order.fault || !order.steps.some(isMounts)) continue;
    const remarks = [`Posted for ${nameOf(world, rider)}, who is aboard.`];
    if (!orders.has(mount) || order.line >= (orders.get(mount)?.line ?? 0))
      orders.set(mount, { ...order, remarks, steps: order.steps.filter(isMounts).map(forMount) });
    const steps = order.steps.filter((step) => !isMounts(step));
    orders.set(rider, { ...order, steps: steps.length ? steps : [{ deeds: [{ verb: 'hold' }] }] });
  }
}

/** `earlier` has each past round's posts, for "same as last turn". */
export function readPosts(world: World, posts: string, earlier: readonly string[] = []) {
  const { orders, strays } = ordersIn(new Glossary(world, wholeMarket().weapons), posts, earlier);
  passToMounts(world, orders);
  return { orders: orders as ReadonlyMap<FighterId, PostedOrder>, strays };
}

function ordersIn(glossary: Glossary, posts: string, earlier: readonly string[]) {
  let lastRound: ReadonlyMap<FighterId, PostedOrder> | undefined;
  function repeated(fighter: FighterId): Reading {
    lastRound ??= earlier.length
      ? ordersIn(glossary, earlier[earlier.length - 1], earlier.slice(0, -1)).orders
      : new Map();
    const last = lastRound.get(fighter);
    if (last) return { ...last, remarks: ['As last round.'] };
    return { steps: [], holdsFire: false, remarks: [], fault: 'There was no order last round.' };
  }
  const thread = new Thread(glossary);
  for (const line of linesOf(posts)) thread.read(line);
  const orders = new Map<FighterId, PostedOrder & { standing: number }>();
  const strays = [...thread.strays];
  for (const draft of thread.drafts.filter(({ text }) => text)) {
    const { text, line, quoted, by } = draft;
    const repeats = AS_BEFORE.test(text);
    const speaks =
      repeats ||
      tokensOf(glossary, text.slice(0, LONGEST_ORDER)).some(
        (token) => verbOf(token) || ((token.cell || thingOf(token)) && !quoted),
      );
    if (!speaks && (quoted || by !== 'name')) continue;
    for (const fighter of draft.fighters) {
      const reading = repeats ? repeated(fighter) : readOrder(glossary, fighter, text);
      const remarks = [...draft.remarks, ...(quoted ? ['From a quote.'] : []), ...reading.remarks];
      const order = { ...reading, remarks, text, line, standing: standingOf(draft, reading, speaks) };
      const rival = orders.get(fighter);
      const [kept, dropped] = rival && rival.standing > order.standing ? [rival, order] : [order, rival];
      if (dropped && dropped.standing > 2 && dropped.text !== kept.text)
        kept.remarks.push(`In place of line ${dropped.line}: “${dropped.text.slice(0, 80)}”`);
      orders.set(fighter, kept);
    }
  }
  return { orders, strays };
}
