import { useEffect, useState } from 'preact/hooks';
import type { FighterId } from '../../../../battle/world';
import type { Briefing } from '../../../../orders/Briefing';
import { useBridge, useDesk } from '../../context';

export type Forecast = ReturnType<Briefing['forecast']>;

/** What an order would come to as things stand. Each is worked out in a task of its own, so that typing never waits. */
export function useForecast(id: FighterId, wanted: boolean) {
  const [{ session }, { clerk }] = [useBridge(), useDesk()];
  const [table, briefing] = [session.table.value, clerk.briefing.value];
  const due = wanted && !session.busy.value && !session.news.value.question;
  const order = briefing.posted.get(id)?.text ?? briefing.standingOf(table.world, id);
  // A cell in deployment can be lost to somebody else's order.
  const rivals = table.world.deploying === null ? undefined : briefing;
  const [forecast, setForecast] = useState<Forecast>();
  useEffect(() => {
    if (!due) return setForecast(undefined);
    const task = setTimeout(() => setForecast(briefing.forecast(table, id)));
    return () => clearTimeout(task);
  }, [due, table, order, rivals]);
  return due ? forecast : undefined;
}
