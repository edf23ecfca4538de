import { useEffect, useState } from 'preact/hooks';
import { reasonOf, verdictOf } from '../../present/result';
import { Icon } from '../common/Icon';
import { useBooth } from './context';

/** Changed terrain takes a moment to paint, and until then the board shows the old. */
function Repainting() {
  const { stage, everyFrame } = useBooth();
  const [stale, setStale] = useState(false);
  useEffect(() => {
    const check = () => setStale(stage.stale);
    everyFrame.add(check);
    return () => everyFrame.delete(check);
  }, []);
  return stale && <p class="panel caption repainting">Redrawing the changed terrain…</p>;
}

/** The notes and narration of this moment, and the result at the end. */
export function Captions() {
  const { session } = useBooth();
  const world = session.world.value;
  return (
    <div class="captions">
      <Repainting />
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
