import { createPortal } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { campaignOf } from '../../storage/battleShelves';
import { stowHeldWork, type UnsavedWork, unsavedWork } from '../../storage/Holding';
import { address } from '../address';
import { Icon } from '../common/Icon';
import { Bulletin } from './Bulletin';
import { Download } from './Download';

const CAUSES = {
  full: 'The browser’s storage is full.',
  denied: 'This browser is not letting the game save.',
};

async function saveAll() {
  await Promise.all(unsavedWork.peek().map((work) => work.saveAgain()));
  return !unsavedWork.peek().length;
}

addEventListener('beforeunload', (event) => unsavedWork.peek().length && event.preventDefault());
addEventListener('pagehide', () => stowHeldWork(true));
addEventListener('pageshow', ({ persisted }) => persisted && stowHeldWork(false));
// Room may have been made while the player was elsewhere.
addEventListener('focus', saveAll);

/** A campaign's battle goes in its campaign's file, since nothing else would bring it back there. */
async function filesOf({ kind, id, files }: UnsavedWork) {
  const slot = kind === 'battle' && campaignOf(id);
  if (!slot) return files();
  return import('../campaign/saves/seat').then(({ campaignFiles }) => campaignFiles(slot)).catch(files);
}

/** A campaign's own screen tells of it. */
const isTold = ({ kind, id }: UnsavedWork) =>
  kind === 'campaign' && address.value.screen === 'campaign' && address.value.id === id;

function Notice({ works }: { works: UnsavedWork[] }) {
  const [folded, setFolded] = useState<boolean>();
  const [refusedAgain, setRefusedAgain] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // A battle's keys work only while the board has focus.
    const board = folded ? document.querySelector<HTMLElement>('.battle .board') : null;
    if (folded !== undefined) (board ?? toggle.current)?.focus();
  }, [folded]);
  useLayoutEffect(() => {
    const { classList } = document.body;
    classList.toggle('has-strip', folded === true);
    return () => classList.remove('has-strip');
  }, [folded]);
  if (folded)
    return createPortal(
      <button ref={toggle} type="button" class="unsaved-strip" onClick={() => setFolded(false)}>
        <Icon name="warning" /> Not saved <u>Download or try again</u>
      </button>,
      document.body,
    );
  const title = refusedAgain ? 'Still not saved' : 'Not saved';
  const text = `${CAUSES[works[0].refusal]} You can carry on, but download your work before you close this tab.`;
  return (
    <Bulletin title={title} text={text} onClose={() => setFolded(true)}>
      <ul>
        {works.map((work) => (
          <li key={`${work.kind} ${work.id}`}>
            <span class="clipped">
              <small>{work.kind}</small> {work.name}
            </span>
            <Download label="Download" of={work.name} files={() => filesOf(work)} />
          </li>
        ))}
      </ul>
      <button type="button" class="button" onClick={async () => setRefusedAgain(!(await saveAll()))}>
        Try again
      </button>
      <button ref={toggle} type="button" class="button primary" onClick={() => setFolded(true)}>
        Carry on
      </button>
    </Bulletin>
  );
}

/** All that the browser has refused to store. It folds into a strip, and goes once the last of it is saved. */
export function Unsaved() {
  const works = unsavedWork.value.filter((work) => !isTold(work));
  return works.length ? <Notice works={works} /> : null;
}
