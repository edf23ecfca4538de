import { useState } from 'preact/hooks';
import { type SmithsQuote, smithsQuotes } from '../../../../books/settlement-week/smithy/quotes';
import { itemOf } from '../../../../campaign/members/kit';
import type { Member } from '../../../../campaign/state/member';
import { percent } from '../../../../present/wording';
import { Choices } from '../../../common/controls/Choices';
import { term } from '../../../common/hint';
import { Thrones } from '../../../gangs/parts/Thrones';
import { ItemCard } from '../../gang/ItemCard';
import { Bare } from '../../gang/Outfitting';
import { figureChanges } from '../../gang/stock';
import { CommandButton } from '../../parts/CommandButton';
import { Customers } from '../Customers';
import { Odds } from '../Odds';
import { Offer } from '../Offer';
import { useCustomers, useTill } from '../till';
import type { TownCommand } from './commands';

function Quote({ member, quote }: { member: Member; quote: SmithsQuote }) {
  const { game, purse } = useTill();
  const { slot, weapon, fee, why, improvements, grafts } = quote;
  const order = { member: member.id, slot, purse };
  return (
    <>
      <ul class="wares">
        <ItemCard item={weapon} owned whyNot={why} aside={<p class="aside">{quote.ware.with.join(', ')}</p>}>
          <p class="buy fetches">
            <small>Each job</small> <Thrones amount={fee} />
          </p>
        </ItemCard>
      </ul>
      <ul class="smith-jobs" aria-label="Improvements">
        {improvements.map(({ aspect, name, summary, after, tradeOffs }) => (
          <li key={aspect}>
            <h3>{name}</h3>
            <p>{summary}</p>
            <p class="good display">{figureChanges(weapon, after).join(' · ')}</p>
            <small>In return, one of these</small>
            <ul>
              {tradeOffs.map((loss) => (
                <li key={loss.aspect} {...term({ title: loss.name, text: loss.summary })}>
                  <b>{percent(1 / tradeOffs.length)}</b>{' '}
                  {figureChanges(after, loss.after).join(' · ') || loss.summary.split(':')[0]}
                </li>
              ))}
            </ul>
            <CommandButton<TownCommand> command={{ type: 'customise', ...order, aspect }}>
              Improve <span class="unseen">{name}</span> <Thrones amount={fee} />
            </CommandButton>
          </li>
        ))}
      </ul>
      {!why && <h3 class="ruled">A second barrel</h3>}
      {!why && (
        <p class="note">
          A bare gun from the stash can go under a gun of its size or more, and then fires once in a battle.
          {!grafts.length && ' Nothing in the stash will go under this.'}
        </p>
      )}
      {grafts.length > 0 && <Odds table="town-combining" />}
      <ul class="wares">
        {grafts
          .filter(({ name }, place) => grafts.findIndex((other) => other.name === name) === place)
          .map(({ name, stashed }) => (
            <Offer<TownCommand>
              key={name}
              item={itemOf(game, name)}
              verb="Combine"
              price={fee}
              command={{ type: 'combine', ...order, stashed }}
            />
          ))}
      </ul>
    </>
  );
}

export function Weaponsmith() {
  const { game } = useTill();
  const { members, chosen: member } = useCustomers(true);
  const [slot, setSlot] = useState(0);
  const quotes = member ? smithsQuotes(game, member) : [];
  const quote = quotes.find((each) => each.slot === slot) ?? quotes.at(0);
  return (
    <>
      <Customers members={members} chosen={member} />
      <Odds table="town-weaponsmith" />
      {quotes.length > 1 && (
        <div class="chips">
          <Choices
            label="Weapon"
            options={quotes.map((each) => ({ value: each.slot, name: `${each.slot + 1}. ${each.weapon.name}` }))}
            value={quote?.slot ?? 0}
            onChange={setSlot}
          />
        </div>
      )}
      {member && quote ? (
        <Quote member={member} quote={quote} />
      ) : (
        <Bare icon="trade">
          <p>The smith works on guns and thrown weapons that a fighter carries.</p>
        </Bare>
      )}
    </>
  );
}
