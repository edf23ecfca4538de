import { useEffect, useRef } from 'preact/hooks';
import { takesTurns } from '../../../../battle/queries/turns';
import { HUMAN } from '../../../../battle/setup';
import { STATES } from '../../../../battle/states';
import type { FighterId, World } from '../../../../battle/world';
import { cellName } from '../../../../board/cellNames';
import { describeWish } from '../../../../orders/describe';
import type { Act } from '../../../../orders/following/act';
import { STANDING } from '../../../../orders/following/standing';
import { overlayOf } from '../../../../orders/overlayOf';
import type { Overlay } from '../../../../present/guide/guidance';
import { percent } from '../../../../present/wording';
import { STANDING_ORDERS } from '../../../../replay/record';
import { Select } from '../../../common/controls/Select';
import { Icon } from '../../../common/Icon';
import { Portrait } from '../../../common/Pictures';
import { styleOf, useBridge, useDesk } from '../../context';
import { Name } from '../../hud/bits';
import { Unspotted } from '../parts';
import { type Forecast, useForecast } from './useForecast';

export const STANDING_OPTIONS = STANDING_ORDERS.map((value) => ({ value, name: STANDING[value].name }));

export const actsText = (acts: readonly Act[]) =>
  acts.map(({ text, hurt }) => (hurt === undefined ? text : `${text}, ${percent(hurt)} to hurt`)).join(' · ') ||
  'Stays put';

function idlenessOf(world: World, id: FighterId) {
  if (world.body[id].marks.includes(STATES.offGuard)) return 'Off guard: takes no turn until the alarm is raised.';
  return world.carrier[id] === null ? 'Takes no turn without a driver.' : 'Takes no turn while carried.';
}

function Outlook({ forecast }: { forecast: Forecast | undefined }) {
  if (!forecast || forecast === 'ai') return null;
  if ('acts' in forecast) return <p class="outlook">{actsText(forecast.acts)}</p>;
  return (
    <p class="doubt">
      <Icon name="warning" /> As things stand: {forecast.refusal}
    </p>
  );
}

/** All that a row shows of the battle, beyond its own fighter. It is drawn again only when one of them changes. */
export function rowFacts(world: World, id: FighterId) {
  const [acting, deploying] = [world.activation?.fighter === id, world.deploying !== null];
  return {
    id,
    acting,
    deploying,
    done:
      world.deploying === null ? !acting && world.order.indexOf(id) <= world.turn : world.side[id] < world.deploying,
    idleness: deploying || takesTurns(world, id) ? undefined : idlenessOf(world, id),
    isComputers: world.controller[id] !== HUMAN,
  };
}

export function OrderRow({ id, acting, deploying, done, idleness, isComputers }: ReturnType<typeof rowFacts>) {
  const [{ session, stage }, { tray, clerk, preview }] = [useBridge(), useDesk()];
  const world = session.worldFor(id);
  const briefing = clerk.briefing.value;
  const posted = briefing.posted.get(id);
  const row = useRef<HTMLLIElement>(null);
  const forecast = useForecast(id, !done && !idleness && !posted?.fault, row);
  const stalled = clerk.stall.value?.fighter === id;
  useEffect(() => {
    if (stalled) row.current?.scrollIntoView({ block: 'nearest' });
  }, [stalled]);
  const show = (overlay?: Overlay) => {
    preview.value = overlay;
  };
  function pointAt() {
    if (session.busy.value) return;
    const acts = typeof forecast === 'object' && 'acts' in forecast ? forecast.acts : [];
    const overlay = overlayOf(session.world.value, id, acts);
    show(overlay);
    const places = [overlay.aim?.target ?? id, id].map((each) => stage.pointOf(each, 'chest'));
    stage.rig.bringIntoView(places, { insist: true });
  }
  return (
    <li
      ref={row}
      class={done ? 'done' : ''}
      aria-label={world.fighter[id].name}
      aria-current={acting || undefined}
      style={styleOf(session, id)}
      onPointerEnter={pointAt}
      onPointerLeave={() => show()}
    >
      <Portrait of={session.appearances[id]} />
      <div>
        <header>
          <Name of={id} />
          <small>{cellName(world.terrain, world.position[id])}</small>
          <Unspotted id={id} />
          {done ? (
            <small class="tag-end">Done</small>
          ) : posted ? (
            <small class="tag-end posted">Line {posted.line}</small>
          ) : isComputers ? (
            <small class="tag-end">Computer</small>
          ) : (
            !deploying && (
              <Select
                label={`Standing order for ${world.fighter[id].name}`}
                options={STANDING_OPTIONS}
                value={briefing.standingOf(session.world.peek(), id)}
                onChange={(order) => tray.setStanding([id], order)}
              />
            )
          )}
        </header>
        {posted && !done && (
          <>
            {posted.fault ? (
              <p class="bad">
                <Icon name="warning" /> {posted.fault}
              </p>
            ) : (
              !deploying && <p>{describeWish(world, id, posted)}</p>
            )}
            {posted.remarks.length > 0 && <p class="remarks">{posted.remarks.join(' ')}</p>}
          </>
        )}
        {idleness && !done && <p class="remarks">{idleness}</p>}
        <Outlook forecast={forecast} />
      </div>
    </li>
  );
}
