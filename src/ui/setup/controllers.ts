import { OPPONENTS } from '../../ai/opponents';
import { HUMAN } from '../../battle/setup';

export const CONTROLLERS = [
  { value: HUMAN, name: 'Player', hint: 'Someone at this screen.' },
  ...OPPONENTS.map(({ id, name, summary }) => ({ value: id, name: `${name} AI`, hint: summary })),
];
