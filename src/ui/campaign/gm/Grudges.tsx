import { useState } from 'preact/hooks';
import { grudgeOf } from '../../../campaign/gangs/standing';
import { type Gang, MOST_GRUDGE } from '../../../campaign/state/gang';
import { useCampaign } from '../context';
import { NumberField, Select } from './controls';
import { gangsAfoot, pickedFrom } from './pickers';
import { useRuling } from './ruling';

export function GrudgesOf({ gang }: { gang: Gang }) {
  const { game } = useCampaign();
  const edit = useRuling().editor('gang', gang.id);
  return (
    <fieldset class="gm-grid" aria-label={`Grudges of ${gang.name}`}>
      {gangsAfoot(game)
        .filter(({ id }) => id !== gang.id)
        .map(({ id, name }) => (
          <NumberField
            key={id}
            label={name}
            min={0}
            max={MOST_GRUDGE}
            value={grudgeOf(gang, id)}
            onChange={edit(['grudges', id], `the grudge against ${name}`)}
          />
        ))}
    </fieldset>
  );
}

export function Grudges() {
  const { game } = useCampaign();
  const [id, setId] = useState(game.rules.rivals[0].id);
  const gangs = gangsAfoot(game);
  const gang = pickedFrom(gangs, id);
  return gang ? (
    <>
      <Select label="Held by" options={gangs} value={gang.id} onChange={setId} />
      <GrudgesOf key={gang.id} gang={gang} />
      <p class="note">From 0 to {MOST_GRUDGE}. The deeper its grudge, the likelier a gang is to strike.</p>
    </>
  ) : null;
}
