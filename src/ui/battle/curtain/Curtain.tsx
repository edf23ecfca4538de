import './curtain.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { fightersWhere, nameOf, teamOf } from '../../../battle/queries/fighters';
import type { Question } from '../../../battle/questions';
import type { FighterId, World } from '../../../battle/world';
import { teamName } from '../../../present/result';
import { isLost } from '../../../rules/body';
import { Icon } from '../../common/Icon';
import { Portrait } from '../../common/Pictures';
import { styleOf, useBridge } from '../context';
import { LineText } from '../hud/log/LogRow';
import type { HandOver } from './Usher';

const MOST_FACES = 7;
const MOST_LINES = 5;

function errandOf(world: World, question: Question | null, fighter: FighterId) {
  if (world.deploying !== null) return 'Deployment';
  return `Round ${world.round} · ${nameOf(world, fighter)} ${question ? 'is charged' : 'acts'}`;
}

/** The one who decides stands in the middle. */
function lineUp(world: World, fighter: FighterId) {
  const mates = fightersWhere(
    world,
    (id) => id !== fighter && teamOf(world, id) === teamOf(world, fighter) && !isLost(world.body[id]),
  ).slice(0, MOST_FACES - 1);
  return mates.toSpliced(mates.length >> 1, 0, fighter);
}

/** It covers the board while the screen changes hands, and says only what every team knows. */
export function Curtain({ fighter, missed, lift }: HandOver) {
  const { session } = useBridge();
  const world = session.world.value;
  const curtain = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    // Not the button, or a key meant for the last order would lift it.
    curtain.current?.focus();
    playSound('turn');
    return () => queueMicrotask(() => document.querySelector<HTMLElement>('.board')?.focus());
  }, []);
  const name = teamName(world, teamOf(world, fighter));
  const deeds = missed.filter(({ kind }) => kind === 'action');
  return (
    <dialog
      open
      ref={curtain}
      class="curtain"
      aria-label={`Pass to ${name}`}
      tabIndex={-1}
      style={styleOf(session, fighter)}
    >
      <div class="plate">
        <div class="faces">
          {lineUp(world, fighter).map((id) => (
            <div key={id} class={id === fighter ? 'next' : ''} style={styleOf(session, id)}>
              <Portrait of={session.appearances[id]} />
            </div>
          ))}
        </div>
        <h2>
          <small>Pass the screen to</small> {name}
        </h2>
        <p class="display errand">{errandOf(world, session.news.value.question, fighter)}</p>
        {deeds.length > 0 && (
          <section class="missed" aria-label="While you looked away">
            <small>
              While you looked away{deeds.length > MOST_LINES && `: the last ${MOST_LINES} of ${deeds.length}`}
            </small>
            <ol>
              {deeds.slice(-MOST_LINES).map((line) => (
                <li key={line.event}>
                  <LineText line={line} />
                </li>
              ))}
            </ol>
          </section>
        )}
        <p class="note">
          <Icon name="secret" /> {world.hidden.length ? 'Fighters are still unspotted' : 'Mines may be hidden'}.
          Everyone else, look away.
        </p>
        <div class="button-row">
          <button type="button" class="button primary" onClick={lift}>
            Show the board
          </button>
          <a class="button" href="#/">
            {session.news.value.saved ? 'Save and leave' : 'Leave'}
          </a>
        </div>
      </div>
    </dialog>
  );
}
