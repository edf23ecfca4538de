// Rulings on how the battle is run: who decides, where the dice come from, what is said, and when it stops.
import { counted } from '../../content/words';
import { openDice, seededDice } from '../../rules/dice';
import { rollExpression } from '../../rules/diceExpression';
import type { Audience } from '../audience';
import type { Refusal } from '../commands/command';
import { HUMAN } from '../setup';
import { conclude } from '../systems/victory';
import type { World } from '../world';
import { announce } from './announce';
import { MAX_NARRATION, type Ruler } from './ruling';

const MAX_LABEL = 200;

const anything = () => undefined;
const whyNotTeam = ({ sides }: World, team: Audience | null): Refusal =>
  typeof team !== 'number' || sides.some((side) => side.team === team) ? undefined : 'There is no such team.';

export const handOver: Ruler<'handOver'> = {
  check({ world }, { fighters, controller }) {
    if (fighters.some((id) => !world.fighter[id])) return 'There is no such fighter.';
    if (fighters.every((id) => world.controller[id] === controller)) return 'That is so already.';
    if (controller !== HUMAN && fighters.some((id) => world.side[id] === world.deploying))
      return 'Finish deploying that side first.';
  },
  run: ({ emit }, { fighters, controller }) => emit({ type: 'handedOver', fighters, controller }),
};

export const typeDice: Ruler<'typeDice'> = {
  check: anything,
  run: ({ emit }, { on }) => emit({ type: 'typingSet', on }),
};

/** `submit` changes the dice themselves. */
export const freshDice: Ruler<'freshDice'> = {
  check: (_, { seed }) => (seed === null ? 'Fresh dice need a seed.' : undefined),
  run: (turn) => announce(turn, 'Fresh dice from here on'),
};

export const rollDice: Ruler<'rollDice'> = {
  check({ world }, { label, audience }) {
    if (label.length > MAX_LABEL) return `A roll's label has at most ${MAX_LABEL} characters.`;
    return whyNotTeam(world, audience);
  },
  run({ world, dice, emit }, { expression, label, audience }) {
    // Each audience has a stream of its own, so neither rolling nor keeping a roll secret shifts any other die.
    const stream = JSON.stringify([dice.state(), audience, world.freeRolls[audience] ?? 0]);
    emit({
      type: 'diceThrown',
      expression,
      label,
      audience,
      ...rollExpression(expression, openDice(seededDice(stream))),
    });
  },
};

export const narrate: Ruler<'narrate'> = {
  check({ world }, { text, audience }) {
    if (!text.trim()) return 'There is nothing to say.';
    if (text.length > MAX_NARRATION) return `One passage has at most ${MAX_NARRATION} characters.`;
    return whyNotTeam(world, audience);
  },
  run: ({ emit }, { text, audience }) => emit({ type: 'narrated', text, audience }),
};

export const rewind: Ruler<'rewind'> = {
  check: anything,
  run(turn, { commands, dice }) {
    const rolled = dice ? ` and ${counted(dice, 'die', 'dice')}` : '';
    announce(turn, `Rewound to here, taking back ${counted(commands, 'command')}${rolled}`);
  },
};

export const endBattle: Ruler<'endBattle'> = {
  check: ({ world }, { winner }) =>
    world.deploying === null ? whyNotTeam(world, winner) : 'The battle has not begun.',
  run(turn, { winner }) {
    announce(turn, 'The battle is called');
    conclude(turn, { winner, reason: 'called' });
  },
};
