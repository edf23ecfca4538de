import type { Weapon } from '../../../content/items';
import type { Showing } from '../../../present/compareWeapons';
import { explainFate } from '../../../present/glossary/rewording';
import { percent } from '../../../present/wording';
import { battleBooksIn, rulesUnder } from '../../../ruleset/books/inForce';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { FateBar, possibleFates } from '../../common/odds/parts';
import { useFighter } from '../builder/context';
import { WareIcon } from '../parts/WareIcon';
import { BuyButton, useOffer } from './BuyButton';

export interface Row extends Showing {
  /** What would have to be bought. */
  ware: Weapon | undefined;
}

function Purchase({ ware }: { ware: Weapon }) {
  return <BuyButton offer={useOffer(ware)} />;
}

export function OddsRow({ row: { name, shot, weapons, fates, takeDown, risk, ware } }: { row: Row }) {
  const { fighter, gang } = useFighter();
  const rules = rulesUnder(battleBooksIn(gang.books));
  const hurt = takeDown + fates.wounded + fates.fleshWound;
  const outcomes = possibleFates(fates)
    .map((fate) => `${explainFate(fate, rules).title}: ${percent(fates[fate])}`)
    .join('\n');
  const danger = shot ? 'to run out' : `that ${fighter.name} is taken down`;
  return (
    <li class={`showing ${ware ? '' : 'owned'}`}>
      {weapons.length ? (
        <WareIcon item={weapons[0]} />
      ) : (
        <span class="ware-icon">
          <Icon name="melee" />
        </span>
      )}
      <div {...term({ title: name, text: outcomes })}>
        <h3>
          {name} {shot?.name && <small>{shot.name}</small>}
        </h3>
        <div class="outcomes">
          <FateBar of={fates} />
        </div>
        <p class="note">
          {percent(hurt)} to hurt{risk > 0 && ` · ${percent(risk)} ${danger}`}
        </p>
      </div>
      <strong class="display">
        {percent(takeDown)} <small>Take-down</small>
      </strong>
      {ware ? <Purchase ware={ware} /> : <small class="good">{weapons.length > 0 && 'Carried'}</small>}
    </li>
  );
}
