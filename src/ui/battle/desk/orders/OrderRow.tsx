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
import { Icon } from '../../../common/Icon';
import { Portrait } from '../../../common/Pictures';
import { styleOf, useBridge, useDesk } from '../../context';
import { Name } from '../../hud/bits';
import { Select, Unspotted } from '../parts';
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

export function OrderRow({ id }: { id: FighterId }) {
  const [{ session, stage }, { tray, clerk, preview }] = [useBridge(), useDesk()];
  const world = session.world.value;
  const briefing = clerk.briefing.value;
  const posted = briefing.posted.get(id);
  const acting = world.activation?.fighter === id;
  const done =
    world.deploying === null ? !acting && world.order.indexOf(id) <= world.turn : world.side[id] < world.deploying;
  const idle = world.deploying === null && !takesTurns(world, id);
  const forecast = useForecast(id, !done && !idle && !posted?.fault);
  const row = useRef<HTMLLIElement>(null);
  const stalled = clerk.stall.value?.fighter === id;
  useEffect(() => {
    if (stalled) row.current?.scrollIntoView({ block: 'nearest' });
  }, [stalled]);
  const show = (overlay?: Overlay) => {
    preview.value = overlay;
  };
  function pointAt() {
    if (session.busy.value) return;
    const overlay = overlayOf(world, id, typeof forecast === 'object' && 'acts' in forecast ? forecast.acts : []);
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
          ) : world.controller[id] !== HUMAN ? (
            <small class="tag-end">Computer</small>
          ) : (
            world.deploying === null && (
              <Select
                label={`Standing order for ${world.fighter[id].name}`}
                options={STANDING_OPTIONS}
                value={briefing.standingOf(world, id)}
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
              world.deploying === null && <p>{describeWish(world, id, posted)}</p>
            )}
            {posted.remarks.length > 0 && <p class="remarks">{posted.remarks.join(' ')}</p>}
          </>
        )}
        {idle && !done && <p class="remarks">{idlenessOf(world, id)}</p>}
        <Outlook forecast={forecast} />
      </div>
    </li>
  );
}
