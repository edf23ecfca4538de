import { useEffect, useMemo } from 'preact/hooks';
import { fightersWhere, isOnBoard } from '../../../../battle/queries/fighters';
import { HUMAN } from '../../../../battle/setup';
import type { World } from '../../../../battle/world';
import { exampleOrders } from '../../../../orders/example';
import { Select } from '../../../common/controls/Select';
import { useBridge, useDesk } from '../../context';
import { OrderRow, rowFacts, STANDING_OPTIONS } from './OrderRow';
import { RoundButtons } from './RoundButtons';
import { Stall } from './Stall';

const MOST_STRAYS = 8;

/** In the order in which they act. The computer deploys its own. */
const awaited = (world: World) =>
  world.deploying === null
    ? world.order.filter((id) => isOnBoard(world, id) && world.caged !== id)
    : fightersWhere(world, (id) => isOnBoard(world, id) && world.controller[id] === HUMAN);

function Strays() {
  const { strays } = useDesk().tray.reading.value;
  if (!strays.length) return null;
  return (
    <ul class="strays" aria-label="Lines that are not being followed">
      {strays.slice(0, MOST_STRAYS).map(({ line, text, why }) => (
        <li key={`${line} ${text}`}>
          <b class="clipped">
            Line {line}: {text}
          </b>
          {why}
        </li>
      ))}
      {strays.length > MOST_STRAYS && <li>And {strays.length - MOST_STRAYS} more.</li>}
    </ul>
  );
}

export function OrdersTab() {
  const [{ session }, { tray, preview }] = [useBridge(), useDesk()];
  const world = session.world.value;
  const { orders } = tray.reading.value;
  const fighters = world.result ? [] : awaited(world);
  const players = fighters.filter((id) => world.controller[id] === HUMAN);
  const example = useMemo(() => exampleOrders(world), [world.round]);
  useEffect(
    () => () => {
      preview.value = undefined;
    },
    [world],
  );
  return (
    <>
      <div class="leaf orders">
        {world.result ? (
          <p class="note">The battle is over. You can still narrate, publish it or rewind it.</p>
        ) : (
          <textarea
            aria-label="Posted orders"
            rows={4}
            spellcheck={false}
            placeholder={`Paste the posts for ${world.round ? `round ${world.round}` : 'deployment'}, such as\n${example}`}
            value={tray.text.value}
            onInput={({ currentTarget }) => {
              if (!tray.write(currentTarget.value)) currentTarget.value = tray.text.value;
            }}
          />
        )}
        <Strays />
        {players.length > 0 && (
          <div class="row spread">
            <small>
              {players.filter((id) => orders.has(id)).length} of {players.length} posted
            </small>
            {world.deploying === null && (
              <Select
                label="Standing order for everyone"
                blank="All standing orders…"
                options={STANDING_OPTIONS}
                value={undefined}
                onChange={(order) => tray.setStanding(players, order)}
              />
            )}
          </div>
        )}
        <ol aria-label="Orders">
          {fighters.map((id) => (
            <OrderRow key={id} {...rowFacts(world, id)} />
          ))}
        </ol>
      </div>
      <Stall />
      <RoundButtons />
    </>
  );
}
