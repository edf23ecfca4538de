import { useEffect, useRef, useState } from 'preact/hooks';
import { rosterOf } from '../../../campaign/members/queries';
import { tableOf } from '../../../campaign/tables/rolling';
import { spanOf } from '../../../campaign/tables/table';
import { concernsFighter, rowsOf, tableGroups } from '../../../present/campaign/tables';
import { Icon } from '../../common/Icon';
import { useCampaign } from '../context';
import { ChoiceCard } from '../parts/ChoiceCard';
import { CommandButton, ReasonButton } from '../parts/CommandButton';
import { EntryLine } from '../parts/EntryLine';
import { Card, Row, Select } from './controls';
import { HeldRolls } from './HeldRolls';
import { GangSelect, pickedFrom } from './pickers';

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

const MOST_SHOWN = 30;

/** What the tables have done since the desk was opened. */
function Results() {
  const { campaign } = useCampaign();
  const [since] = useState({ entries: campaign.journal.length, choices: campaign.choices.map(({ id }) => id) });
  const entries = campaign.journal.slice(since.entries).slice(-MOST_SHOWN);
  const choices = campaign.choices.filter(({ id, held }) => !held && !since.choices.includes(id));
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [campaign.journal]);
  if (!entries.length && !choices.length) return null;
  return (
    <Card title="What came of it">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol ref={list} class="entry-lines gm-results" aria-live="polite" tabIndex={0}>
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
