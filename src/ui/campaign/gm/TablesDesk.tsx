import { useState } from 'preact/hooks';
import { rosterOf } from '../../../campaign/members/queries';
import type { Choice } from '../../../campaign/state/waiting';
import { tableOf } from '../../../campaign/tables/rolling';
import { spanOf } from '../../../campaign/tables/table';
import { concernsFighter, rowsOf, tableGroups } from '../../../present/campaign/tables';
import { Icon } from '../../common/Icon';
import { Switch } from '../../common/Switch';
import { useCampaign } from '../context';
import { ChoiceCard } from '../parts/ChoiceCard';
import { CommandButton, ReasonButton } from '../parts/CommandButton';
import { EntryLine } from '../parts/EntryLine';
import { Card, Row, Select } from './controls';
import { GangSelect, pickedFrom } from './pickers';
import { RulingButton, useRuling } from './ruling';

function HeldRoll({ choice, table }: { choice: Choice; table: string }) {
  const { game } = useCampaign();
  const [total, setTotal] = useState('');
  const rows = tableOf(game, table).rows.map((row) => ({
    id: String(spanOf(row).least),
    name: `${row.on}: ${row.name}`,
  }));
  return (
    <ChoiceCard choice={choice}>
      <Select bare label="Another row" none="Choose another row…" options={rows} value={total} onChange={setTotal} />
      {total && (
        <RulingButton class="button small" command={{ type: 'pickRow', choice: choice.id, total: Number(total) }}>
          Use that row
        </RulingButton>
      )}
    </ChoiceCard>
  );
}

function HeldRolls() {
  const { seat, campaign } = useCampaign();
  const { rule } = useRuling();
  const held = campaign.choices.filter((choice) => choice.held);
  /** A roll that one of these leads to is held in its turn. */
  async function acceptAll() {
    for (const { id } of held) {
      const isWaiting = seat.game.peek().campaign.choices.some((choice) => choice.id === id);
      if (isWaiting && !(await seat.send({ type: 'choose', choice: id, option: 0 }))) return;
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
      {held.map((choice) => choice.held && <HeldRoll key={choice.id} choice={choice} table={choice.held.table} />)}
    </Card>
  );
}

function AnyTable() {
  const { seat, game, gangId } = useCampaign();
  const [id, setId] = useState('serious-injury');
  const [memberId, setMemberId] = useState<string>();
  const table = tableOf(game, id);
  const tables = tableGroups(game.rules).flatMap(({ title, tables }) =>
    tables.map(([id, { name }]) => ({ id, name, group: title })),
  );
  const roster = rosterOf(game, gangId).map(({ id, sheet }) => ({ id, name: sheet.name }));
  const mayBeGangs = !concernsFighter(table);
  const member = mayBeGangs && memberId === '' ? undefined : pickedFrom(roster, memberId)?.id;
  const command = { type: 'rollTable', table: id, gang: gangId, member } as const;
  return (
    <Card title="Roll or choose">
      <Row>
        <Select label="Table" options={tables} value={id} onChange={setId} />
        <GangSelect />
        <Select
          label="Fighter"
          none={mayBeGangs ? 'The whole gang' : undefined}
          options={roster}
          value={member ?? ''}
          onChange={setMemberId}
        />
        <CommandButton class="button primary" sound="select" command={command}>
          <Icon name="dice" /> Roll {table.die}
        </CommandButton>
      </Row>
      <ol class="gm-lines gm-rows">
        {rowsOf(game.rules, table).map(({ row, on, chance, text }) => (
          <li key={on} data-tone={row.tone}>
            <span class="gm-on">
              <b>{on}</b> <small>{chance}</small>
            </span>
            <p>
              <b>{row.name}</b> {text}
            </p>
            <ReasonButton
              class="button small"
              label={`Choose ${on}: ${row.name}`}
              onClick={() => seat.send({ ...command, total: spanOf(row).least })}
            >
              Choose
            </ReasonButton>
          </li>
        ))}
      </ol>
    </Card>
  );
}

const MOST_SHOWN = 12;

/** What the tables have done since the desk was opened. */
function Results() {
  const { campaign } = useCampaign();
  const [since] = useState({ entries: campaign.journal.length, choices: campaign.choices.map(({ id }) => id) });
  const entries = campaign.journal.slice(since.entries).slice(-MOST_SHOWN);
  const choices = campaign.choices.filter(({ id, held }) => !held && !since.choices.includes(id));
  if (!entries.length && !choices.length) return null;
  return (
    <Card title="What came of it">
      <ol class="entry-lines" aria-live="polite">
        {entries.map((entry, place) => (
          <EntryLine key={place} entry={entry} />
        ))}
      </ol>
      {choices.map((choice) => (
        <ChoiceCard key={choice.id} choice={choice} />
      ))}
    </Card>
  );
}

export const TablesDesk = () => (
  <div class="gm-columns gm-tables">
    <div>
      <HeldRolls />
      <Results />
    </div>
    <AnyTable />
  </div>
);
