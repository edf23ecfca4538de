import { useState } from 'preact/hooks';
import type { FighterFile } from '../../../content/gang';
import { counted } from '../../../content/words';
import { gripName } from '../../../present/trials';
import { kitUnder } from '../../../ruleset/books/inForce';
import { Dropdown } from '../../common/controls/Dropdown';
import { teamStyle } from '../../common/SideMark';
import { tell } from '../../common/Toast';
import { fighterOf } from '../../gangs/model/appraisal';
import { Likeness } from '../../gangs/parts/Likeness';
import { savedChoices } from '../../setup/gangChoices';
import type { Duellist, Matchup, RoleName } from '../model/matchup';
import { gripsOf, harmsOf, placeIn, plightsOf } from '../model/plan';
import { Dials } from './Dials';
import { fighterOffer } from './fighterOffer';
import { Kit } from './Kit';
import { type Offer, Picker } from './Picker';

const PLIGHT_NAMES: Record<Duellist['plight'], string> = {
  ready: 'Standing',
  hiding: 'Broken, hiding',
  sprinting: 'Sprinting',
  speeding: 'Speeding',
  dazzled: 'Dazzled',
  blinded: 'Blinded',
  webbed: 'Webbed',
  down: 'Down',
};

interface DuellistProps {
  part: RoleName;
  duellist: Duellist;
  books: Matchup['books'];
  onChange(duellist: Duellist): void;
  /** For another fighter altogether, with the books that its gang is built with. */
  onReplace(duellist: Duellist, books: Matchup['books']): void;
}

export function DuellistPanel({ part, duellist, books, onChange, onReplace }: DuellistProps) {
  const { fighter, livery, harm, grip, plight } = duellist;
  const [offer, setOffer] = useState<Offer>();
  const kit = kitUnder(fighterOf(fighter), books);
  const change = (changed: Partial<Duellist>) => onChange({ ...duellist, ...changed });
  const apply = (changed: FighterFile) => change({ fighter: changed });
  const harms = harmsOf(kit).map(({ wounds, fleshWounds }, value) => ({
    value,
    name: fleshWounds ? counted(fleshWounds, 'flesh wound') : value ? `${counted(wounds, 'wound')} left` : 'Unhurt',
  }));
  const grips = gripsOf(kit).map((held, value) => ({ value, name: gripName(kit, held) }));

  async function offerFighters() {
    const saved = await savedChoices().catch((error: Error) => {
      tell(`Your saved gangs could not be read: ${error.message}`, { bad: true });
      return [];
    });
    const gangs = saved.map(({ file }) => file);
    setOffer(fighterOffer(`Choose the ${part}`, gangs, books, onReplace));
  }

  return (
    <section class={`panel duellist ${part}`} style={teamStyle(livery)} aria-label={`The ${part}`}>
      <header>
        <Likeness of={fighter} livery={livery} />
        <div>
          <small>{part}</small>
          <h2 class="heading" style={{ '--letters': fighter.name.length }}>
            {fighter.name}
          </h2>
        </div>
        <button type="button" class="button small" aria-label={`Change the ${part}`} onClick={offerFighters}>
          Change
        </button>
      </header>
      <Dials fighter={fighter} apply={apply} />
      {kit.plating !== undefined && <p class="note">Its wounds are a pool of {kit.stats.w}.</p>}
      {kit.nature?.seats && (
        <p class="note">
          BS, I and LD are its crew’s.
          {part === 'target' && !kit.nature.closed && ' These odds are for a shot that does not fall on a rider.'}
        </p>
      )}
      <div class="dropdowns">
        <Dropdown label="Harm" options={harms} value={placeIn(harms, harm)} onChange={(harm) => change({ harm })} />
        <Dropdown
          label="State"
          options={[...new Set([...plightsOf(kit), plight])].map((value) => ({ value, name: PLIGHT_NAMES[value] }))}
          value={plight}
          onChange={(plight) => change({ plight })}
        />
        {part === 'target' && grips.length > 1 && (
          <Dropdown
            label="In hand"
            options={grips}
            value={placeIn(grips, grip)}
            onChange={(grip) => change({ grip })}
          />
        )}
      </div>
      <Kit duellist={duellist} books={books} apply={apply} onOffer={setOffer} />
      {offer && <Picker offer={offer} onClose={() => setOffer(undefined)} />}
    </section>
  );
}
