import type { FighterId } from '../../../battle/world';
import { signed } from '../../../content/words';
import { explain } from '../../../present/glossary';
import type { FightSheet } from '../../../present/guide/odds/sheets';
import { percent } from '../../../present/wording';
import { term } from '../../common/hint';
import { styleOf, useBridge } from '../context';
import { Name } from '../hud/bits';
import { Outcomes, Reasons } from './parts';

/** Both fighters side by side, since either may lose. */
export function FightOdds({ sheet, fighters }: { sheet: FightSheet; fighters: readonly FighterId[] }) {
  const { session } = useBridge();
  return (
    <div class="corners">
      {sheet.corners.map(({ dice, diceCount, parries, tricks, bonus, bonusTotal, wins, blows, fates }, role) => (
        <div key={role} style={styleOf(session, fighters[role])}>
          <h3>
            <span class="clipped">
              <Name of={fighters[role]} />
            </span>
            wins {percent(wins)}
          </h3>
          <b class="display pool" {...term(explain('Melee'))}>
            {diceCount > 1 ? `Best of ${diceCount} dice` : 'One die'} {signed(bonusTotal)}
          </b>
          <Reasons
            of={[...bonus, ...dice, ...(parries ? [{ label: 'Parries', value: String(parries) }] : []), ...tricks]}
          />
          <div class="blows">
            {blows.map(({ weapon, figures, reasons }, place) => (
              <p
                key={place}
                {...term({ title: weapon, text: reasons.map(({ label, value }) => `${label}: ${value}`).join('\n') })}
              >
                <b>{weapon}</b> {figures}
              </p>
            ))}
          </div>
          <div>
            <small>Ends up</small>
            <Outcomes of={fates} />
          </div>
        </div>
      ))}
    </div>
  );
}
