import { upkeepOf } from '../../../campaign/days/endWeek';
import { usualIncomeOf } from '../../../campaign/days/income';
import { WAGE } from '../../../campaign/gangs/joining';
import { placeOf } from '../../../campaign/map/routes';
import { holdingsOf, kindOf } from '../../../campaign/map/territories';
import { rosterOf } from '../../../campaign/members/queries';
import { signed } from '../../../content/words';
import { sum } from '../../../rules/dice';
import { term } from '../../common/hint';
import { Thrones } from '../../gangs/parts/Thrones';
import { campaignAddress } from '../context';
import { useOwnGang } from '../gang/Outfitting';
import { MemberFace } from '../parts/MemberFace';
import { TerritoryPicture } from '../pictures/Pictures';
import { collectionsOf, collectionText } from '../week/forecast';

export function Forecast() {
  const { seat, game, gang } = useOwnGang();
  const holdings = holdingsOf(game, gang.id);
  const costs = rosterOf(game, gang.id)
    .map((member) => ({ member, cost: upkeepOf(game, member) + (gang.computer && member.owner ? WAGE : 0) }))
    .filter(({ cost }) => cost);
  const income = Math.round(sum(holdings.map((territory) => usualIncomeOf(game, territory))));
  const upkeep = sum(costs.map(({ cost }) => cost));
  return (
    <section class="panel pane forecast" aria-label="A usual week">
      <h2>A usual week</h2>
      <dl class="stat-line">
        <div>
          <dt>Income</dt>
          <dd {...term({ title: 'Income', text: 'On average, if every territory is collected from.' })}>{income}</dd>
        </div>
        <div>
          <dt>Upkeep</dt>
          <dd>{upkeep}</dd>
        </div>
        <div>
          <dt>Net</dt>
          <dd class={income < upkeep ? 'bad' : 'good'}>{signed(income - upkeep)}</dd>
        </div>
      </dl>
      <h3 class="ruled">Territories</h3>
      {!holdings.length && <p class="note">The gang holds nothing. Search for a territory, or take one.</p>}
      <ul aria-label="Territories">
        {collectionsOf(game, gang.id).map((collection) => {
          const { territory, neglected } = collection;
          const { id, name, income: dice, rule } = kindOf(game, territory);
          return (
            <li key={territory.id}>
              <TerritoryPicture kind={id} />
              <div>
                <b class="display">{name}</b> {territory.id === gang.base && <small>Base</small>}
                <p>
                  <a href={campaignAddress(seat.id, 'map', territory.place)}>{placeOf(game, territory.place).name}</a>
                  {' · '}
                  <span class={neglected ? 'bad' : ''}>{collectionText(collection)}</span>
                </p>
                {rule && <p>{rule}</p>}
                {territory.once && <p class="bad">It pays only once.</p>}
              </div>
              <p class="fetches">
                <Thrones amount={Math.round(usualIncomeOf(game, territory))} /> <small>{dice}</small>
              </p>
            </li>
          );
        })}
      </ul>
      {costs.length > 0 && <h3 class="ruled">{gang.computer ? 'Upkeep and wages' : 'Upkeep'}</h3>}
      <ul aria-label="Upkeep">
        {costs.map(({ member, cost }) => (
          <li key={member.id}>
            <MemberFace member={member} />
            <div>
              <b class="display">{member.sheet.name}</b>
            </div>
            <p class="fetches over">
              <Thrones amount={-cost} />
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
