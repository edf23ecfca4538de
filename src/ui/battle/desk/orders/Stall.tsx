import { useMemo } from 'preact/hooks';
import type { Remedy } from '../../../../orders/Briefing';
import { STANDING } from '../../../../orders/following/standing';
import { Icon } from '../../../common/Icon';
import { useBridge, useDesk } from '../../context';
import { Name } from '../../hud/bits';
import { actsText } from './OrderRow';

/** The order that has stopped the round, and the ways round it, each with what it would come to. */
export function Stall() {
  const [{ session }, { clerk }] = [useBridge(), useDesk()];
  const stall = clerk.stall.value;
  const remedies = useMemo(() => {
    if (!stall) return [];
    const [table, briefing] = [session.table.value, clerk.briefing.value];
    const names: Partial<Record<Remedy, string>> =
      table.world.deploying === null
        ? {
            partly: 'As far as it goes',
            standing: STANDING[briefing.standingOf(table.world, stall.fighter)].name,
            ai: STANDING.ai.name,
            pass: 'Nothing',
          }
        : { pass: 'Leave in place' };
    const all = (Object.keys(names) as Remedy[]).flatMap((remedy) => {
      const plan = briefing.forecast(table, stall.fighter, remedy);
      if (plan !== 'ai' && 'refusal' in plan) return [];
      return { remedy, name: names[remedy], outlook: plan === 'ai' ? STANDING.ai.summary : actsText(plan.acts) };
    });
    return all.filter(({ outlook }, place) => all.findIndex((each) => each.outlook === outlook) === place);
  }, [stall]);
  if (!stall) return null;
  return (
    <section class="stall" aria-label="An impossible order">
      <p role="alert">
        <Icon name="warning" /> <Name of={stall.fighter} /> cannot follow the order. {stall.refusal}
      </p>
      {remedies.map(({ remedy, name, outlook }) => (
        <button key={remedy} type="button" onClick={() => clerk.remedy(stall.fighter, remedy)}>
          <b>{name}</b> <span>{outlook}</span>
        </button>
      ))}
      <p class="note">Or change the post, or play them on the board.</p>
    </section>
  );
}
