import { useMemo } from 'preact/hooks';
import type { OverwatchQuestion } from '../../../battle/questions';
import { overwatchOdds } from '../../../present/guide/odds/overwatchOdds';
import { hurtChance, takeDownChance } from '../../../present/guide/odds/sheets';
import { percent } from '../../../present/wording';
import { OverwatchChoice } from '../../settings/OverwatchChoice';
import { styleOf, useBridge } from '../context';
import { Name } from '../hud/bits';
import { Outcomes } from './parts';

/** More answers than this are listed in brief. */
const SIDE_BY_SIDE = 2;

export function OverwatchPrompt({ question }: { question: OverwatchQuestion }) {
  const { session, skipping } = useBridge();
  const { fighter, charger } = question;
  const options = useMemo(() => overwatchOdds(session.table.value, question), [question]);
  return (
    <section class="panel overwatch" style={styleOf(session, fighter)} aria-label="Overwatch">
      <h2>
        <Name of={charger} /> charges <Name of={fighter} />
      </h2>
      <div class={options.length > SIDE_BY_SIDE ? 'answers many' : 'answers'}>
        {options.map(({ choice, advised, weapon, need, stops, ...fates }, place) => (
          <div key={place}>
            <button
              type="button"
              class={`button ${advised ? 'primary' : ''}`}
              onClick={() => skipping.press() || session.send({ type: 'answer', fighter, choice })}
            >
              <span class="clipped">{weapon ? `Fire the ${weapon.name}` : 'Hold fire'}</span> <kbd>{place + 1}</kbd>
            </button>
            <p class="note">
              {weapon
                ? `One shot that hits on ${need < 6 ? `${need}+` : 'a 6'}${stops ? `, and stops the charge ${percent(stops)} of the time` : ''}. Then −1 WS.`
                : 'Meet the charge at full WS.'}{' '}
              {advised && <b>The better odds.</b>}
            </p>
            <Name of={fighter} />
            <Name of={charger} />
            <Outcomes of={fates.defender} />
            <Outcomes of={fates.charger} />
            <p class="brief">
              <Name of={fighter} /> taken down <b>{percent(takeDownChance(fates.defender))}</b> · <Name of={charger} />{' '}
              hurt <b>{percent(hurtChance(fates.charger))}</b>
            </p>
          </div>
        ))}
      </div>
      <footer>
        <small>Fire when charged</small>
        <OverwatchChoice side={session.world.value.side[fighter]} onChange={session.begin} />
      </footer>
    </section>
  );
}
