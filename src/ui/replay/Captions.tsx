import { reasonOf, verdictOf } from '../../present/result';
import { Icon } from '../common/Icon';
import { useBooth } from './context';

/** The notes and narration of this moment, and the result at the end. */
export function Captions() {
  const { session } = useBooth();
  const world = session.world.value;
  return (
    <div class="captions">
      {session.captions.value.map((line) => (
        <aside key={line} class={`panel caption ${line.note ? 'noted' : ''}`}>
          <small>
            {line.note ? 'Note' : 'The GM'}
            {line.secret && (
              <>
                {' · '}
                <Icon name="secret" /> {line.secret}
              </>
            )}
          </small>
          <p>{line.words.join('')}</p>
        </aside>
      ))}
      {world.result && (
        <aside class="panel caption ending">
          <h2>{verdictOf(world, world.result).headline}</h2>
          <p>{reasonOf(world, world.result, session.events)}</p>
        </aside>
      )}
    </div>
  );
}
