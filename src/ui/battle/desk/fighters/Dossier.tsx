// Everything that the GM can change about one fighter.
import { currentStats, isOnBoard, isStanding, nameOf } from '../../../../battle/queries/fighters';
import { loadsOf } from '../../../../battle/riding/queries';
import { lootOf } from '../../../../battle/scenario/goals';
import type { FighterId } from '../../../../battle/world';
import { cellName } from '../../../../board/cellNames';
import { listed } from '../../../../content/words';
import { qualityOf } from '../../../../present/qualities';
import { conditionsIn } from '../../../../present/status';
import { BODY_STATES, type Body, fleshWoundLimit } from '../../../../rules/body';
import { Choices } from '../../../common/controls/Choices';
import { Switch } from '../../../common/controls/Switch';
import { hint } from '../../../common/hint';
import { styleOf, useBridge, useDesk } from '../../context';
import { Part, Stepper, Unspotted } from '../parts';
import { Ammunition } from './Ammunition';
import { ControllerSelect } from './ControllerSelect';
import { Modifiers } from './Modifiers';
import { Placing } from './Placing';
import { StatsForm } from './StatsForm';

const STATES = { standing: 'Standing', down: 'Down', out: 'Out', fled: 'Fled' };

function Health({ id: fighter }: { id: FighterId }) {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const table = session.table.value;
  const { world } = table;
  const { state, wounds, fleshWounds, marks } = world.body[fighter];
  const set = (change: Partial<Pick<Body, 'state' | 'wounds' | 'fleshWounds'>>) =>
    desk.rule({ type: 'setBody', fighter, state, wounds: Math.max(1, wounds), fleshWounds, ...change });
  return (
    <Part title="State">
      <div class="row spread">
        <Choices
          label="State"
          options={BODY_STATES.map((value) => ({ value, name: STATES[value] }))}
          value={state}
          onChange={(next) => next !== state && set({ state: next })}
        />
        {isStanding(world, fighter) && (
          <Switch
            on={world.nerve[fighter].broken}
            onChange={(broken) => desk.rule({ type: 'setNerve', fighter, broken })}
          >
            Broken
          </Switch>
        )}
      </div>
      <div class="row">
        <small>Wounds</small>
        <Stepper
          label="wounds"
          value={wounds}
          least={0}
          most={currentStats(table, fighter).w}
          onChange={(next) => set({ state: next ? 'standing' : 'down', wounds: next })}
        />
        <small>Flesh wounds</small>
        <Stepper
          label="flesh wounds"
          value={fleshWounds}
          least={0}
          most={fleshWoundLimit(world.fighter[fighter].stats)}
          onChange={(next) => set({ fleshWounds: next })}
        />
      </div>
      {marks.length > 0 && (
        <div class="row">
          {marks.map((mark) => (
            <button
              key={mark}
              type="button"
              class="button"
              onClick={() => desk.rule({ type: 'clearMark', fighter, mark })}
              {...hint(qualityOf(mark).summary)}
            >
              Clear {qualityOf(mark).name}
            </button>
          ))}
        </div>
      )}
    </Part>
  );
}

/** Who and what else a ruling on this fighter will touch. */
function Ties({ id }: { id: FighterId }) {
  const world = useBridge().session.world.value;
  const carrier = world.carrier[id];
  const loads = [...loadsOf(world, id).map((load) => nameOf(world, load)), ...(lootOf(world, id) < 0 ? [] : ['loot'])];
  const ties = [
    carrier !== null && `On ${nameOf(world, carrier)}. A move takes them off.`,
    loads.length > 0 && `Carries ${listed(loads)}: taken along by a move, and left here if they fall or are removed.`,
    world.caged === id && 'In the cage. A move sets them free.',
  ].filter(Boolean);
  return ties.length ? <p class="note">{ties.join(' ')}</p> : null;
}

export function Dossier({ id: fighter }: { id: FighterId }) {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const world = session.world.value;
  const { name, stats } = world.fighter[fighter];
  const present = isOnBoard(world, fighter);
  const verb = present ? 'Move' : 'Bring back';
  return (
    <section class="dossier" aria-label={`Rulings on ${name}`} style={styleOf(session, fighter)}>
      <header class="row">
        <h2 class="clipped">{name}</h2>
        <small>
          {present ? cellName(world.terrain, world.position[fighter]) : conditionsIn(world, fighter)[0].name}
        </small>
        <Unspotted id={fighter} />
        <ControllerSelect label={`Who plays ${name}`} fighters={[fighter]} />
      </header>
      <Ties id={fighter} />
      <Placing verb={verb} brush={{ name: `${verb} ${name}`, at: (to) => ({ type: 'moveFighter', fighter, to }) }}>
        {present && (
          <button
            type="button"
            class="button"
            onClick={() => desk.rule({ type: 'removeFighter', fighter })}
            {...hint('Takes them off the board. They are no casualty, and can be brought back.')}
          >
            Remove
          </button>
        )}
      </Placing>
      {present && (
        <>
          <Health id={fighter} />
          <Modifiers id={fighter} />
          <StatsForm key={stats} id={fighter} />
          <Ammunition id={fighter} />
        </>
      )}
    </section>
  );
}
