// Overwatch, charge and morale.
import { advanceTo, chargesAt } from './orders';
import { CINDER, DEACON, HATCHET, RASP, VEX } from './setup';
import type { Step } from './step';

export const ROUND_TWO: Step[] = [
  {
    lesson: 'Overwatch',
    round: 2,
    actor: DEACON,
    task: {
      ask: {
        text: 'Rasp and Hatchet must leave cover to reach you. Let them come: stand *watch*.',
        knack: 'pickWatch',
        parts: ['watch'],
      },
      picked: {
        intent: { action: 'watch' },
        text: 'Deacon stays put, and fires at the *first enemy who moves* in his sight.',
        knack: 'watch',
        parts: ['confirm'],
      },
      permitted: () => [{ type: 'watch', fighter: DEACON, slot: 0, mode: 'rapid' }],
      instead: ({ type }) =>
        type === 'watch'
          ? 'Two shots give better odds here. Pick rapid fire, then stand watch.'
          : 'They are about to break cover. Pick Watch, and Deacon will catch one in the open.',
    },
  },
  {
    lesson: 'Overwatch',
    round: 2,
    actor: RASP,
    caption: { text: 'Rasp runs for the bridge…' },
    order: advanceTo('G7'),
    // A miss and a hit, a wound, a failed save, and Down.
    dice: () => [2, 5, 4, 1, 4],
  },
  {
    lesson: 'Overwatch',
    round: 2,
    actor: HATCHET,
    notes: [{ text: 'Rasp is *Down*. But a watch fires only once, and Hatchet knows it.', fighter: HATCHET }],
    order: (table) => chargesAt(DEACON, [1])(table)[0],
  },
  {
    lesson: 'Overwatch',
    round: 2,
    actor: HATCHET,
    after: ({ type }) => type === 'moved',
    task: {
      ask: {
        text: 'Charged! Deacon may fire once, but needs a *6*, and will fight worse for it. *Your call.*',
        knack: 'answer',
        parts: ['overwatch'],
      },
      permitted: () => [0, null].map((choice) => ({ type: 'answer', fighter: DEACON, choice })),
      instead: () => 'First choose whether Deacon fires at Hatchet.',
    },
    // A miss if Deacon fires. Then a close fight, which costs him a wound at most.
    dice: (answer) => [...('choice' in answer && answer.choice !== null ? [4, 2] : [3]), 3, 5, 2],
  },
  {
    lesson: 'Charge',
    round: 2,
    actor: VEX,
    task: {
      ask: {
        text: 'Deacon is locked in a melee, and nobody may shoot into one. Vex has a chainsword: *charge* Hatchet.',
        knack: 'pickCharge',
        fighter: HATCHET,
      },
      picked: {
        intent: { action: 'melee', target: HATCHET },
        text: 'Both roll, and the *higher score* lands the blows, so the charger can lose too. Charging adds *+1*.',
        knack: 'attack',
        parts: ['odds', 'confirm'],
        fighter: HATCHET,
      },
      permitted: chargesAt(HATCHET, [0, 1]),
      instead: () => 'Deacon needs help. Pick Charge, and send Vex at Hatchet.',
    },
    // Both pools, a wound and Out of Action; then Cinder's nerve, Rasp's recovery and the bottle test.
    dice: () => [5, 3, 2, 4, 5, 6, 5, 4, 1, 2, 3],
  },
  {
    lesson: 'Morale',
    round: 2,
    actor: CINDER,
    notes: [
      {
        text: 'Three of the four Fang are Down or out, so Cinder must test his *nerve*: *6 or less* on two dice.',
        fighter: CINDER,
      },
    ],
  },
  {
    lesson: 'Morale',
    round: 2,
    actor: CINDER,
    after: (event) => event.type === 'moved' && event.gait === 'panic',
    notes: [
      { text: '*Broken!* He can only run and hide until he passes that test.', fighter: CINDER },
      {
        text: 'With half its fighters *out* for good, a gang takes a *bottle test* as the round ends. If it fails, they all flee and *you win*.',
        parts: ['goal'],
      },
    ],
  },
];
