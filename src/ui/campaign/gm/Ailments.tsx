import { useState } from 'preact/hooks';
import type { Ailment, Member } from '../../../campaign/state/member';
import { counted, STAT_NAMES, signed } from '../../../content/words';
import { STAT_KEYS } from '../../../gang/advances';
import { statLabel } from '../../../gang/sheets/readStats';
import { useCampaign } from '../context';
import { ReasonButton } from '../parts/CommandButton';
import { Chip, NumberField, Row, Select, TextField } from './controls';
import { useRuling } from './ruling';

const AWAY = 'away';
const KINDS = [...STAT_KEYS.map((id) => ({ id, name: STAT_NAMES[id] })), { id: AWAY, name: 'Can do nothing' }];

/** What passes with time: sickness, a boon, or a spell in jail. */
export function Ailments({ member: { id, ailments, absence } }: { member: Member }) {
  const { day } = useCampaign().campaign;
  const edit = useRuling().editor('member', id);
  const [setAilments, setAbsence] = [edit(['ailments'], 'the ailments'), edit(['absence'], 'the absence')];
  const [draft, setDraft] = useState({ name: 'Sick', kind: 't', by: -1, days: 3 });
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const { name, kind, by, days } = draft;
  const lasting = (until?: number) => (until === undefined ? 'one battle' : counted(until - day, 'day'));
  const about = (ailment: Ailment) =>
    [
      ...STAT_KEYS.flatMap((key) => (ailment.changes[key] ? `${signed(ailment.changes[key])} ${statLabel(key)}` : [])),
      lasting(ailment.until),
    ].join(', ');
  const add = () =>
    kind === AWAY
      ? setAbsence({ why: name.toLowerCase(), until: day + days })
      : setAilments([...ailments, { name, changes: { [kind]: by }, traits: [], until: day + days, boon: by > 0 }]);
  return (
    <fieldset class="gm-chips" aria-label="For now">
      <small>For now</small>
      <div>
        {ailments.map((ailment, place) => (
          <Chip
            key={place}
            name={`${ailment.name} (${about(ailment)})`}
            onRemove={() => setAilments(ailments.toSpliced(place, 1))}
          />
        ))}
        {absence && <Chip name={`${absence.why} (${lasting(absence.until)})`} onRemove={() => setAbsence(undefined)} />}
      </div>
      <Row>
        <TextField label="Called" value={name} onChange={(next) => change({ name: next.trim() })} />
        <Select label="Effect" options={KINDS} value={kind} onChange={(next) => change({ kind: next })} />
        {kind !== AWAY && <NumberField label="By" value={by} onChange={(next) => change({ by: next })} />}
        <NumberField label="Days" min={1} value={days} onChange={(next) => change({ days: next })} />
        <ReasonButton
          reason={!name ? 'It needs a name.' : days < 1 ? 'It must last a day or more.' : undefined}
          onClick={add}
        >
          Give it
        </ReasonButton>
      </Row>
    </fieldset>
  );
}
