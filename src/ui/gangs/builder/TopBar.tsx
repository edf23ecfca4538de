import '../parts/lettering.css';
import share from 'icon:share';
import { Tool } from '../../common/controls/Tool';
import { hint } from '../../common/hint';
import { useArrival } from '../../common/hooks/useArrival';
import { Glyph, Icon } from '../../common/Icon';
import { LIBRARY } from '../addresses';
import { totalOf } from '../model/appraisal';
import { Standing } from '../parts/Standing';
import { TextField } from '../parts/TextField';
import { Thrones } from '../parts/Thrones';
import { setter, useGang } from './context';
import { FightButton } from './FightButton';

function Purse() {
  const { view, gang } = useGang();
  const { budget, fighters } = gang;
  const total = totalOf(gang);
  return (
    <button
      type="button"
      class={`button purse ${budget && total > budget ? 'over' : ''}`}
      style={{ '--spent': budget ? `${Math.min(100, (100 * total) / budget)}%` : '0%' }}
      {...hint('The itemised cost, the budget, any rules broken, and the GM’s switch.', 'Ledger')}
      onClick={setter(view.dialog, 'ledger')}
    >
      <span class="unseen">Ledger: </span>
      <Thrones amount={total} />
      <small>{budget ? `of ${budget}` : 'no budget'}</small>
      {fighters.length > 0 && <Standing gang={gang} />}
    </button>
  );
}

export function TopBar() {
  const { editor, view, gang } = useGang();
  return (
    <header class="top-bar">
      <h1 class="unseen" ref={useArrival('Gang builder')} tabIndex={-1}>
        Gang builder
      </h1>
      <a class="button" href={LIBRARY} aria-label="Gangs">
        ‹ Gangs
      </a>
      <TextField
        class="lettering"
        label="Gang name"
        required
        maxLength={60}
        value={gang.name}
        onChange={(name) => editor.change({ name }, { run: 'name' })}
      />
      <div class="tool-row">
        <Tool label="Undo" disabled={!editor.history.canUndo.value} onClick={() => editor.undo()}>
          <Icon name="turnLeft" />
        </Tool>
        <Tool label="Redo" disabled={!editor.history.canRedo.value} onClick={() => editor.redo()}>
          <Icon name="turnRight" />
        </Tool>
      </div>
      <div class="reckoning">
        <Purse />
        <button
          type="button"
          class="button sharer"
          disabled={!gang.fighters.length}
          onClick={setter(view.dialog, 'share')}
        >
          <Glyph body={share} /> <span>Share</span>
        </button>
        <FightButton />
      </div>
    </header>
  );
}
