// Move, cover and shoot.
import { advanceTo, end, movesTo, shot } from './orders';
import { shotOdds } from './quotes';
import { CINDER, DEACON, HATCHET, RASP, SLAG, VEX } from './setup';
import type { Card, Step } from './step';

const SANDBAGS = ['G10', 'F10', 'H10'];

/** The second lies behind Vex's own figure, so it is allowed but not marked. */
const CRATES = ['D12', 'E12'];
const MORE_COMING: Card = { text: 'More of the Fang are coming, and they keep to cover too.' };

export const ROUND_ONE: Step[] = [
  {
    lesson: 'Move',
    round: 1,
    actor: DEACON,
    notes: [
      {
        text: 'You lead the two red *Vipers* against four of the Fang. Each round, fighters take turns in this order.',
        parts: ['order'],
      },
    ],
    task: {
      ask: { text: 'Deacon is out in the open. *Run* him to the sandbags.', knack: 'move', cells: SANDBAGS },
      permitted: movesTo(SANDBAGS),
      instead: () => 'Get Deacon into cover first: move him to a marked cell behind the sandbags.',
    },
  },
  {
    lesson: 'Cover',
    round: 1,
    actor: SLAG,
    notes: [
      {
        text: "Slag takes aim. Deacon's armour stops a wound on a roll of *4+*. Behind sandbags, *3+* is enough. Watch the dice.",
        fighter: SLAG,
      },
    ],
    order: shot(DEACON, 0),
    // A hit, a wound and a save.
    dice: () => [5, 4, 3],
  },
  {
    lesson: 'Cover',
    round: 1,
    actor: SLAG,
    after: (event) => event.type === 'rolled' && event.purpose === 'save',
    notes: [
      {
        text: 'A *3*: the sandbags saved him. Cover counts only when it is *between* you and the gun.',
        fighter: DEACON,
      },
    ],
    order: end,
  },
  { lesson: 'Cover', round: 1, actor: RASP, caption: MORE_COMING, order: advanceTo('I3') },
  { lesson: 'Cover', round: 1, actor: HATCHET, caption: MORE_COMING, order: advanceTo('K7') },
  {
    lesson: 'Shoot',
    round: 1,
    actor: VEX,
    task: {
      ask: {
        text: (table) =>
          `From here Vex has only a *${shotOdds(table, SLAG).hurt}* chance to hurt Slag. Get closer: a *walk*, in the blue, keeps your shot.`,
        knack: 'move',
        cells: CRATES.slice(0, 1),
      },
      permitted: movesTo(CRATES),
      instead: () => 'Better odds are a short walk away: move Vex to a marked cell behind the crates.',
    },
  },
  {
    lesson: 'Shoot',
    round: 1,
    actor: VEX,
    after: ({ type }) => type === 'moved',
    task: {
      ask: {
        text: (table) => `Short range, and Slag has no cover: now it is *${shotOdds(table, SLAG).hurt}*. Take aim.`,
        knack: 'aim',
        fighter: SLAG,
      },
      picked: {
        intent: { action: 'shoot', target: SLAG },
        text(table) {
          const { hit, wound, unsaved, hurt } = shotOdds(table, SLAG);
          return `A shot must *hit* (${hit}), then *wound* (${wound}), then go *unsaved* (${unsaved}). All three together: *${hurt}*.`;
        },
        knack: 'attack',
        parts: ['odds', 'confirm'],
        fighter: SLAG,
      },
      permitted: (table) => [shot(SLAG, 1)(table)],
      instead: () => 'Slag is the best target, in the open and close by. Shoot him with the laspistol.',
    },
    // A hit, a wound, a failed save, Down, and lost footing.
    dice: () => [4, 5, 2, 3, 6],
  },
  {
    lesson: 'Shoot',
    round: 1,
    actor: CINDER,
    notes: [
      {
        text: 'A fighter who loses their last wound usually goes *Down* or *Out of Action*. Slag went Down at the edge, and fell in.',
      },
    ],
    order: advanceTo('G2'),
  },
];
