import fork from 'icon:split-arrows';
import { useMemo, useState } from 'preact/hooks';
import { OPPONENTS } from '../../../ai/opponents';
import { worldAfter } from '../../../battle/applyEvent';
import { membersOf } from '../../../battle/queries/fighters';
import { HUMAN } from '../../../battle/setup';
import { LocalHost } from '../../../match/LocalHost';
import { randomToken } from '../../../match/randomToken';
import { titleOf } from '../../../present/replay/audiences';
import { copyMoment } from '../../../present/replay/reel';
import { whenIs } from '../../../present/replay/whenIs';
import { branchOf, hasDice, trunkOf, whyNotRun } from '../../../replay/branch';
import { eventsOf, MAX_RECORD_NAME } from '../../../replay/record';
import { RULESET } from '../../../ruleset/ruleset';
import { unguided } from '../../../tutorial/setup';
import { battleAddress } from '../../address';
import { Alert } from '../../common/Alert';
import { Choices } from '../../common/controls/Choices';
import { useOnce } from '../../common/hooks/useOnce';
import { Overlay } from '../../common/Overlay';
import { SideMark, teamStyle } from '../../common/SideMark';
import { CONTROLLERS } from '../../setup/controllers';
import { type Feature, useBooth } from '../context';

const DICE = [
  { value: true, name: 'Fresh dice' },
  { value: false, name: 'The same dice' },
];
const DICE_NOTES = {
  fresh: 'Every roll from here on is new.',
  same: 'The dice fall in the same order, so the same orders have the same results.',
  sealed: 'This copy keeps its seed back, so it goes on with fresh dice.',
};
const SUFFIX_LETTERS = 20;

function BranchDialog({ onClose }: { onClose(): void }) {
  const { session } = useBooth();
  const [reel, { source }] = [session.reel.value, session];
  const { record, trunk, obstacle } = useMemo(() => {
    const record = { ...session.record.value, setup: unguided(session.setup) };
    const trunk = trunkOf(record, source);
    return { record, trunk, obstacle: whyNotRun(RULESET, trunk) };
  }, []);
  const { round, line } = whenIs(reel, copyMoment(reel, eventsOf(trunk.entries).length));
  const { sides } = record.setup;
  const [controllers, setControllers] = useState(() => {
    // The GM may have handed sides over since the start.
    const world = worldAfter(record.setup, eventsOf(trunk.entries));
    const known = sides.map((_, side) => {
      const members = membersOf(world, side);
      return OPPONENTS.find(({ id }) => members.every((member) => world.controller[member] === id))?.id ?? HUMAN;
    });
    return known.includes(HUMAN) ? known : known.with(0, HUMAN);
  });
  const [fresh, setFresh] = useState(true);
  const [name, setName] = useState(
    `${titleOf(record).slice(0, MAX_RECORD_NAME - SUFFIX_LETTERS)}, from ${round.toLowerCase()}`,
  );
  const [fault, setFault] = useState('');
  const once = useOnce();

  async function start() {
    try {
      const branching = { moment: source, name: name.trim(), seed: fresh ? randomToken() : undefined, controllers };
      location.hash = battleAddress(await LocalHost.adopt(branchOf(RULESET, record, branching)));
    } catch (error) {
      setFault((error as Error).message);
    }
  }

  return (
    <Overlay class="replay-dialog" title="Play from here" onClose={onClose}>
      {obstacle ? (
        <p class="note">{obstacle} It can be watched, but not played on.</p>
      ) : (
        <>
          <p class="note">
            A new battle goes on from <b>{round.toLowerCase()}</b>
            {line ? `, after: ${line}` : '.'} This one stays as it is.
          </p>
          {sides.map((side, seat) => (
            <section key={seat} style={teamStyle(side.livery)}>
              <h3 class="clipped">
                <SideMark seat={seat} /> {side.name}
              </h3>
              <Choices
                label={`${side.name}, controlled by`}
                options={CONTROLLERS}
                value={controllers[seat]}
                onChange={(controller) => setControllers(controllers.with(seat, controller))}
              />
            </section>
          ))}
          <section>
            <h3>Dice</h3>
            {hasDice(trunk) && <Choices label="Dice" options={DICE} value={fresh} onChange={setFresh} />}
            <p class="note">{DICE_NOTES[hasDice(trunk) ? (fresh ? 'fresh' : 'same') : 'sealed']}</p>
          </section>
          <section>
            <h3>Name</h3>
            <input
              aria-label="Name"
              maxLength={MAX_RECORD_NAME}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </section>
          <Alert text={fault} />
          <button type="button" class="button primary" onClick={() => once(start)}>
            Start the new battle
          </button>
        </>
      )}
    </Overlay>
  );
}

export const BRANCH: Feature = { name: 'Play from here', icon: fork, hotkey: 'G', Dialog: BranchDialog };
