import { useState } from 'preact/hooks';
import type { Choice } from '../../../campaign/state/waiting';
import type { CoreCommand } from '../../../campaign/submit';
import { tableOf } from '../../../campaign/tables/rolling';
import { spanOf } from '../../../campaign/tables/table';
import { Switch } from '../../common/controls/Switch';
import { useCampaign } from '../context';
import { ChoiceCard } from '../parts/ChoiceCard';
import { ReasonButton } from '../parts/CommandButton';
import { Card, Select } from './controls';
import { RulingButton, useRuling } from './ruling';

interface HeldRollProps {
  choice: Choice;
  table: string;
  /** That of the row picked in its place, or empty. */
  total: string;
  onPick(total: string): void;
}

function HeldRoll({ choice, table, total, onPick }: HeldRollProps) {
  const { game } = useCampaign();
  const rows = tableOf(game, table).rows.map((row) => ({
    id: String(spanOf(row).least),
    name: `${row.on.replace('-', '–')}: ${row.name}`,
  }));
  return (
    <ChoiceCard choice={choice}>
      <Select bare label="Another row" none="Choose another row…" options={rows} value={total} onChange={onPick} />
      {total && (
        <RulingButton class="button small" command={{ type: 'pickRow', choice: choice.id, total: Number(total) }}>
          Use that row
        </RulingButton>
      )}
    </ChoiceCard>
  );
}

export function HeldRolls() {
  const { seat, campaign } = useCampaign();
  const { rule } = useRuling();
  const held = campaign.choices.filter((choice) => choice.held);
  const [picked, setPicked] = useState<Record<string, string>>({});
  /** With any rows that have been picked. A roll that one of these leads to is held in its turn. */
  async function acceptAll() {
    for (const { id } of held) {
      const isWaiting = seat.game.peek().campaign.choices.some((choice) => choice.id === id);
      const command: CoreCommand = picked[id]
        ? { type: 'pickRow', choice: id, total: Number(picked[id]) }
        : { type: 'choose', choice: id, option: 0 };
      if (isWaiting && !(await seat.send(command))) return;
    }
  }
  const all = held.length > 1 && (
    <ReasonButton class="button small" onClick={acceptAll}>
      Accept all {held.length}
    </ReasonButton>
  );
  return (
    <Card title="Held rolls" tools={all}>
      <Switch on={campaign.holdRolls} onChange={(on) => rule({ type: 'holdRolls', on })}>
        Hold each roll for me
      </Switch>
      {!held.length && (
        <p class="note">
          {campaign.holdRolls ? 'No roll is waiting.' : 'Rolls stand as they fall.'} A held roll for a players’ gang
          waits here until you accept it, roll it again or choose its row.
        </p>
      )}
      {held.map(
        (choice) =>
          choice.held && (
            <HeldRoll
              key={choice.id}
              choice={choice}
              table={choice.held.table}
              total={picked[choice.id] ?? ''}
              onPick={(total) => setPicked({ ...picked, [choice.id]: total })}
            />
          ),
      )}
    </Card>
  );
}
