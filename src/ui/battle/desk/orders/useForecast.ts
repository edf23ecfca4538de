import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FighterId } from '../../../../battle/world';
import type { Briefing } from '../../../../orders/Briefing';
import { whenSeen } from '../../../common/whenSeen';
import { useBridge, useDesk } from '../../context';

export type Forecast = ReturnType<Briefing['forecast']>;

/** What an order would come to as things stand. It is worked out when its row is in sight, so that typing never waits. */
export function useForecast(id: FighterId, wanted: boolean, row: RefObject<HTMLElement | null>) {
  const [{ session }, { clerk }] = [useBridge(), useDesk()];
  const briefing = clerk.briefing.value;
  // While a round is resolved the table goes unread, and so its every change does not draw the row again.
  const table = wanted && !session.busy.value && !session.news.value.question ? session.table.value : undefined;
  const order = table && (briefing.posted.get(id)?.text ?? briefing.standingOf(table.world, id));
  // A cell in deployment can be lost to somebody else's order.
  const rivals = table?.world.deploying === null ? undefined : briefing;
  const [forecast, setForecast] = useState<Forecast>();
  useEffect(() => {
    if (!table) return setForecast(undefined);
    return whenSeen(row.current as HTMLElement, () => setForecast(briefing.forecast(table, id)));
  }, [table, order, rivals]);
  return table && forecast;
}
