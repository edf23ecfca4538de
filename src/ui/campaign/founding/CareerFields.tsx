import type { InjuryDoubt } from '../../../campaign/pasting/injuries';
import type { Reading } from '../../../gang/sheets/readSheets';
import { MARKET } from '../../../ruleset/profiles';
import { Icon } from '../../common/Icon';
import { TextField } from '../../gangs/parts/TextField';
import type { GamePasting } from './GamePasting';
import { Purse } from './Purse';
import { Scars } from './Scars';

/** What a campaign has added to one pasted sheet. */
export function CareerFields({ reading, pasting }: { reading: Reading; pasting: GamePasting }) {
  const { name } = reading.fighter;
  const { player, purse, scars, doubts } = pasting.careerOf(reading);
  function settle(button: HTMLElement, doubt: InjuryDoubt, scar: string) {
    button.closest('article')?.querySelector<HTMLElement>('.scar-list select')?.focus({ preventScroll: true });
    pasting.correct(reading, { scars: [...scars, scar], doubts: doubts.filter((other) => other !== doubt) });
  }
  return (
    <>
      <div class="field-row">
        <div class="named-field">
          <small>Player</small>
          <TextField
            label={`${name}’s player`}
            placeholder="Not given"
            maxLength={60}
            value={player}
            onChange={(typed) => pasting.correct(reading, { player: typed })}
          />
        </div>
        <Purse
          title="Purse"
          label={`Purse of ${name}’s player`}
          value={purse}
          onChange={(amount) => pasting.correct(reading, { purse: amount })}
        />
      </div>
      <div class="named-field">
        <small>Injuries</small>
        <Scars name={name} scars={scars} onChange={(changed) => pasting.correct(reading, { scars: changed })} />
      </div>
      {doubts.length > 0 && (
        <ul class="paste-doubts">
          {doubts.map((doubt, place) => (
            <li key={place}>
              <Icon name="warning" />
              <span>{doubt.message} As it stands, it is kept as a note.</span>
              {doubt.options.map((id) => (
                <button
                  type="button"
                  key={id}
                  class="button"
                  onClick={({ currentTarget }) => settle(currentTarget, doubt, id)}
                >
                  {MARKET.traits[id].name}
                </button>
              ))}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
