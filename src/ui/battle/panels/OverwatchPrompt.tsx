import { useMemo } from 'preact/hooks';
import type { Question } from '../../../battle/turn';
import { overwatchOdds } from '../../../present/guide/overwatchOdds';
import { percent } from '../../../present/wording';
import { OverwatchChoice } from '../../settings/OverwatchChoice';
import { styleOf, useBridge } from '../context';
import { Name } from '../hud/bits';
import { Outcomes } from './parts';

export function OverwatchPrompt({ question }: { question: Question }) {
  const { session, skipping } = useBridge();
  const { fighter, charger } = question;
  const options = useMemo(() => overwatchOdds(session.table.value, question), [question]);
  return (
    <section class="panel overwatch" style={styleOf(session, fighter)} aria-label="Overwatch">
      <h2>
        <Name of={charger} /> charges <Name of={fighter} />
      </h2>
      <div class="answers">
        {options.map(({ choice, advised, weapon, stops, ...fates }, place) => (
          <div key={place}>
            <button
              type="button"
              class={`button ${advised ? 'primary' : ''}`}
              onClick={() => skipping.press() || session.send({ type: 'answer', fighter, choice })}
            >
              {weapon ? `Fire the ${weapon.name}` : 'Hold fire'} <kbd>{place + 1}</kbd>
            </button>
            <p class="note">
              {weapon
                ? `One shot that hits on a 6${stops ? `, and stops the charge ${percent(stops)} of the time` : ''}. Then −1 WS.`
                : 'Meet the charge at full WS.'}{' '}
              {advised && <b>The better odds.</b>}
            </p>
            <Name of={fighter} />
            <Name of={charger} />
            <Outcomes of={fates.defender} />
            <Outcomes of={fates.charger} />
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
