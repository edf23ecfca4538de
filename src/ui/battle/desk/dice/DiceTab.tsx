import { useState } from 'preact/hooks';
import { randomToken } from '../../../../match/randomToken';
import { Switch } from '../../../common/controls/Switch';
import { hint } from '../../../common/hint';
import { Icon } from '../../../common/Icon';
import { useBridge, useDesk } from '../../context';
import { AudienceSelect, Part, Row } from '../parts';
import { RecentRolls } from './RecentRolls';

function FreeRoll() {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const [expression, setExpression] = useState('2D6');
  const [label, setLabel] = useState('');
  const audience = desk.rollsFor.value;
  const line = session.log.value.at(-1);
  const thrown = line && session.events[line.event];
  return (
    <Part title="Roll anything">
      <Row onSubmit={() => desk.rule({ type: 'rollDice', expression, label: label.trim(), audience })}>
        <input
          class="short"
          aria-label="Dice to roll"
          value={expression}
          onInput={({ currentTarget }) => setExpression(currentTarget.value)}
        />
        <input
          aria-label="What it is for"
          placeholder="What it is for"
          value={label}
          onInput={({ currentTarget }) => setLabel(currentTarget.value)}
        />
        <span class="break" />
        <AudienceSelect audience={desk.rollsFor} />
        <output class="display">{thrown?.type === 'diceThrown' && thrown.total}</output>
        <button type="submit" class="button primary">
          <Icon name="dice" /> Roll
        </button>
      </Row>
    </Part>
  );
}

function Source() {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const { typing } = session.world.value;
  const { diceInHand } = desk.clerk;
  return (
    <Part title="The battle’s dice">
      <div class="row spread">
        <Switch on={typing} onChange={(on) => desk.typeDice(on)}>
          Type in every roll
        </Switch>
        <button
          type="button"
          class="button"
          onClick={() => desk.rule({ type: 'freshDice', seed: randomToken() })}
          {...hint('After a rewind, the same orders get the same dice. This changes the dice from here on.')}
        >
          Fresh dice
        </button>
      </div>
      {typing && (
        <input
          aria-label="Dice in hand"
          placeholder="Dice to use in order, such as 4 6 1 3"
          value={diceInHand.value}
          onInput={({ currentTarget }) => {
            diceInHand.value = currentTarget.value;
          }}
        />
      )}
    </Part>
  );
}

export const DiceTab = () => (
  <div class="leaf">
    <FreeRoll />
    <Source />
    <RecentRolls />
  </div>
);
