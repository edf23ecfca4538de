import { ROUND_LIMIT } from '../../../battle/setup';
import { RUN, WALK } from '../../../battle/world';
import type { Section } from './section';

export const PRIMER: Section = {
  title: 'The game in two minutes',
  passages: [
    {
      text: 'Drive the other gang off the board. Dice settle every attack, and you see the exact odds before you commit.',
      cards: [
        {
          icon: 'move',
          title: 'Move',
          text: `Fighters act one at a time, once a round. **Walk** up to ${WALK} cells and attack, or **run** up to ${RUN} and do nothing else.`,
        },
        {
          icon: 'armour',
          title: 'Take cover',
          text: 'Stop beside something that lies between you and the enemy. **Cover** improves your save, so go round theirs.',
        },
        {
          icon: 'shoot',
          title: 'Shoot',
          text: 'A shot must **hit**, then **wound**, then get past the **save**. Whoever you can see can see you.',
        },
        {
          icon: 'watch',
          title: 'Stand watch',
          text: 'Give up your turn to fire at the first enemy who moves in your sight. They can do the same to you.',
        },
        {
          icon: 'melee',
          title: 'Charge',
          text: `Rush an enemy up to ${RUN} cells away. You both roll, and the higher score lands the hits, so either can lose.`,
        },
        {
          icon: 'down',
          title: 'Get hurt',
          text: 'The last wound brings a flesh wound, **Down** or **Out of Action**. The Down may get up when the round ends.',
        },
        {
          icon: 'broken',
          title: 'Keep your nerve',
          text: 'As losses mount, fighters break and run for cover. A gang that fails a **bottle test** leaves the battle.',
        },
        {
          icon: 'victory',
          title: 'Win',
          text: `Be the last gang on the board. After round ${ROUND_LIMIT}, the most fighters standing on the **prize ground** win.`,
        },
      ],
    },
  ],
};
