import './ledger.css';
import type { FighterFile } from '../../../content/gang';
import { faultText } from '../../../gang/legality';
import { Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { Toast } from '../../common/Toast';
import { costOf, totalOf, verdictOf } from '../model/appraisal';
import { Likeness } from '../parts/Likeness';
import { Standing } from '../parts/Standing';
import { Thrones } from '../parts/Thrones';
import { Budget } from './Budget';
import { useGang } from './context';
import { FightButton } from './FightButton';
import { GmSwitch } from './GmSwitch';

function Bill({ file }: { file: FighterFile }) {
  const { livery, market } = useGang();
  const { total, lines } = costOf(file, market);
  return (
    <section aria-label={file.name}>
      <header>
        <Likeness of={file} livery={livery} />
        <h3 class="clipped">{file.name}</h3>
        <Thrones amount={total} />
      </header>
      <ul>
        {lines.map(({ kind, name, count, cost, ours }, place) => (
          <li key={place} class={kind === 'fitting' || kind === 'advance' ? 'indented' : ''}>
            <span>
              {name}
              {count > 1 && ` ×${count}`}
              {ours && ' †'}
            </span>
            <b>{String(cost || 'Free').replace('-', '−')}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Ledger({ onClose }: { onClose(): void }) {
  const { editor, gang, market } = useGang();
  const { budget, fighters } = gang;
  const { faults } = verdictOf(gang);
  const total = totalOf(gang);
  function visit(place: number) {
    editor.place.value = place;
    onClose();
  }
  return (
    <Overlay class="ledger" title="Ledger" onClose={onClose}>
      <Budget />
      <div class="sums">
        <div>
          <small>Spent</small>
          <Thrones amount={total} />
        </div>
        {budget && (
          <div class={total > budget ? 'over' : ''}>
            <small>Left</small>
            <Thrones amount={budget - total} />
          </div>
        )}
        <div>
          <small>Rules</small>
          <Standing gang={gang} />
        </div>
      </div>
      {faults.length > 0 && (
        <ul class={`faults ${gang.allowAnyway ? 'allowed' : ''}`} aria-label="Faults">
          {faults.map((fault, place) => (
            <li key={place}>
              <Icon name="warning" />
              <span>{faultText(gang, fault)}</span>
              {fault.fighter !== null && (
                <button type="button" class="button small" onClick={() => visit(Number(fault.fighter))}>
                  Show
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      <div class="ruling">
        <GmSwitch />
        {!budget && <p class="note">With no budget, faults never keep a gang from a fight.</p>}
        <FightButton />
      </div>
      <div class="bills">
        {fighters.map((file, place) => (
          <Bill key={place} file={file} />
        ))}
      </div>
      {fighters.some((file) => costOf(file, market).lines.some(({ ours }) => ours)) && (
        <p class="note">† Our price, since the book gives none.</p>
      )}
      <Toast />
    </Overlay>
  );
}
