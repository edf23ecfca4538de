// What is said once the lessons are over.
import type { Card } from './step';

export const FREE_PLAY: Card = {
  text: 'They held, and Rasp is up again. Take out *one more* and they must test again. The lessons had set dice; now they fall freely. *Play it your way.*',
};

export const REMINDERS = [
  { icon: 'threat', text: "End each move in *cover*. A cell's *threat* is your chance of being taken down there." },
  { icon: 'shoot', text: 'Go for the best *chance to hurt*: close by, and out of cover.' },
  { icon: 'retreat', text: 'You need not kill them all. Take out *half*, and the rest may flee.' },
] as const;
