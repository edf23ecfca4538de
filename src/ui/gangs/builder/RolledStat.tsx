import './creation.css';
import dice from 'icon:rolling-dices';
import { playSound } from '../../../audio/sounds';
import { STAT_NAMES } from '../../../content/words';
import type { Creation } from '../../../gang/creation';
import { openDice, seededDice } from '../../../rules/dice';
import { hint } from '../../common/hint';
import { Glyph } from '../../common/Icon';
import { useFighter } from './context';

const SIDES = 6;

/** The die that a new character throws for one of its stats. */
export function RolledStat({ creation }: { creation: Creation }) {
  const { editor, fighter } = useFighter();
  const { face, made, left, working } = creation.rollOf(fighter);
  const name = STAT_NAMES[creation.rolled.stat];
  function roll() {
    if (!left) return;
    // Seeded, so that undoing a throw gives no further try.
    const thrown = openDice(seededDice(`${editor.id} ${editor.place.value} ${fighter.profile} ${made}`)).roll(SIDES);
    playSound('dice');
    editor.replaceFighter(creation.withRoll(fighter, thrown));
  }
  const advice = made ? 'A second roll stands, even if it is worse.' : `Until it is rolled, the die counts as ${face}.`;
  return (
    <li class="rolled-stat">
      <p class="display" aria-live="polite">
        <small>
          {name} {made ? 'rolled' : 'unrolled'}
        </small>{' '}
        <b key={made} class={made ? 'thrown' : ''}>
          {working}
        </b>
      </p>
      <button
        type="button"
        class={`button ${made ? '' : 'primary'}`}
        aria-disabled={!left}
        {...hint(left ? advice : 'Both rolls are used.')}
        onClick={roll}
      >
        <Glyph body={dice} /> {left ? (made ? 'Re-roll' : 'Roll') : 'Kept'} <span class="unseen">{name}</span>
      </button>
    </li>
  );
}
