// Shares out a round's time among a computer gang's activations, and hurries any that would overrun its share.
import type { BattleEvent } from '../../battle/events';
import { isOnBoard, membersOf } from '../../battle/queries/fighters';
import { HUMAN } from '../../battle/setup';
import type { FighterId, World } from '../../battle/world';
import type { Pacer } from '../../scenes/pacer';

/** What a gang of up to six may take, at the default speed. The rest of ten seconds is for a last activation that runs long. */
const ROUND = { ms: 8400, fighters: 6 };
/** An activation may borrow from later ones, since most need less than their share. */
const BORROWING = 1.15;
/** Beyond this, the eye cannot follow. */
const MOST_HASTE = 3;
/** An activation with this many times the time that it needs can dwell on its beats. */
const ROOM_TO_DWELL = 1.5;
/** For what an unfinished activation may yet do. */
const UNSEEN_MS = 700;
/** A swarm of creatures gets no more than this many gangs' time. */
const MOST_WILD_SHARES = 1.5;
/** More events than this between two turns, such as fumes that reach everybody, go by at a trot. */
const LONG_INTERLUDE = { events: 25, haste: 2 };

const ROUGH_MS: Partial<Record<BattleEvent['type'], number>> = {
  activated: 100,
  shot: 500,
  fought: 600,
  finishedOff: 400,
  fell: 700,
  bodyChanged: 280,
  jammed: 300,
  watchSet: 300,
  shotAt: 300,
  burst: 700,
  caught: 100,
  chargePlaced: 520,
  chargeSpent: 460,
  treated: 650,
  sprang: 750,
  weaponLost: 340,
  deedBegan: 550,
  abilityUsed: 650,
  befell: 400,
  propMoved: 300,
  propDone: 420,
  spotted: 420,
  alarmRaised: 700,
  breached: 420,
  drew: 700,
  carried: 240,
  alighted: 240,
};

function roughMs(event: BattleEvent) {
  if (event.type === 'moved' && event.gait === 'hurled') return 650;
  if (event.type === 'moved') return event.cost * (event.gait === 'walk' ? 140 : 100);
  if (event.type === 'rolled') return event.faces.length ? 300 : 60;
  return ROUGH_MS[event.type] ?? 0;
}

/** Those of a fighter's side who are still to act this round, itself among them. */
const stillToAct = (world: World, id: FighterId) =>
  world.order
    .slice(world.order.indexOf(id))
    .filter((other) => world.side[other] === world.side[id] && isOnBoard(world, other)).length;

function isLongInterlude(events: readonly BattleEvent[], place: number) {
  const ahead = events.slice(place, place + LONG_INTERLUDE.events + 1);
  return ahead.length > LONG_INTERLUDE.events && !ahead.some(({ type }) => type === 'activated');
}

export class Tempo {
  /** By side, this round, in milliseconds at the default speed. */
  private spent: number[] = [];
  private spentBeforeActivation = 0;
  /** When the computer's last event ended, if it went straight on to think. Its thinking is part of the wait. */
  private thinkingSince: number | undefined;

  /** Sets the pacer for one of a reply's events, given the world before it, and times `show` as it plays that event. */
  async conduct(pacer: Pacer, events: readonly BattleEvent[], place: number, world: World, show: () => Promise<void>) {
    const event = events[place];
    const actor = event.type === 'activated' ? event.fighter : world.activation?.fighter;
    if (event.type === 'roundBegan') this.spent = [];
    const began = this.thinkingSince ?? pacer.clock;
    this.thinkingSince = undefined;
    if (actor === undefined || world.controller[actor] === HUMAN) {
      const long = actor === undefined && isLongInterlude(events, place);
      Object.assign(pacer, { haste: long ? LONG_INTERLUDE.haste : 1, unhurried: !long });
      return show();
    }
    const side = world.side[actor];
    this.plan(pacer, events.slice(place), actor, world);
    await show();
    if (!pacer.instant) this.spent[side] = (this.spent[side] ?? 0) + (pacer.clock - began) * pacer.speed;
    this.thinkingSince = pacer.clock;
  }

  /** The battle has stopped for a person, whose time is not the computer's. */
  rest() {
    this.thinkingSince = undefined;
  }

  private plan(pacer: Pacer, events: readonly BattleEvent[], actor: FighterId, world: World) {
    const side = world.side[actor];
    const spent = this.spent[side] ?? 0;
    if (events[0].type === 'activated') this.spentBeforeActivation = spent;
    const shares = Math.max(1, membersOf(world, side).length / ROUND.fighters);
    const budget = ROUND.ms * (world.sides[side].wild ? Math.min(MOST_WILD_SHARES, shares) : shares);
    const share = (budget - this.spentBeforeActivation) * Math.min(1, BORROWING / stillToAct(world, actor));
    const left = Math.max(1, share - (spent - this.spentBeforeActivation));
    const end = events.findIndex(({ type }) => type === 'activationEnded');
    const needed = (end < 0 ? events : events.slice(0, end)).reduce(
      (ms, event) => ms + roughMs(event),
      end < 0 ? UNSEEN_MS : 0,
    );
    pacer.haste = Math.min(MOST_HASTE, Math.max(1, needed / left));
    pacer.unhurried = left > Math.max(needed, ROUND.ms / ROUND.fighters) * ROOM_TO_DWELL;
  }
}
