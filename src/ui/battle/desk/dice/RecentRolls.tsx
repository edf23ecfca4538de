import { useState } from 'preact/hooks';
import { rollsDice } from '../../../../battle/events';
import type { LoggedLine } from '../../../../present/log/battleLog';
import { spokenLine } from '../../../../present/spoken';
import { useBridge, useDesk } from '../../context';
import { LineText } from '../../hud/log/LogRow';
import { Part } from '../parts';
import { FacesForm } from './FacesForm';

const ROLLS_A_PAGE = 20;

export function RecentRolls() {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const [changing, setChanging] = useState<LoggedLine>();
  const [shown, setShown] = useState(ROLLS_A_PAGE);
  const rolls = session.log.value.filter(({ event, dice }) => dice?.length && rollsDice(session.events[event]));
  return (
    <Part title="Change a roll">
      <p class="note">
        {rolls.length
          ? 'Its action is played again with your dice, and everything after that action is taken back.'
          : 'Nothing has been rolled yet.'}
      </p>
      <ol class="rolls">
        {rolls
          .slice(-shown)
          .reverse()
          .map((line) => (
            <li key={line}>
              <LineText line={line} />
              {line === changing && line.dice ? (
                <FacesForm
                  roll={{ dice: line.dice.length, sides: line.dice[0].sides }}
                  onFaces={(faces) => desk.overrule(line.event, faces)}
                >
                  <button type="button" class="button" onClick={() => setChanging(undefined)}>
                    Cancel
                  </button>
                </FacesForm>
              ) : (
                <button
                  type="button"
                  class="button"
                  aria-label={`Change: ${spokenLine(session.roll, line)}`}
                  onClick={() => setChanging(line)}
                >
                  Change
                </button>
              )}
            </li>
          ))}
      </ol>
      {rolls.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + ROLLS_A_PAGE)}>
          Earlier rolls
        </button>
      )}
    </Part>
  );
}
