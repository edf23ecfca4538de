import '../../styles/dice.css';
import { useMemo, useRef } from 'preact/hooks';
import { fitTray } from '../../../../present/log/fitTray';
import type { Phrase } from '../../../../present/log/logLine';
import type { Step, Throw } from '../../../../present/log/traySteps';
import { calm } from '../../../settings';
import { styleOf, useEveryFrame, useGallery } from '../../context';
import { Name } from '../bits';
import { Cube, Face } from './Die';

/** In real time, since reading takes as long at any speed. */
const STAYS_MS = 4500;
const BADGES: Partial<Record<Throw['mark'], string>> = {
  pass: 'M3,6.4L5.2,8.6L9,3.8',
  fail: 'M3.6,3.6L8.4,8.4M8.4,3.6L3.6,8.4',
};

const said = (phrase: Phrase) =>
  typeof phrase === 'string' ? phrase : 'fighter' in phrase && <Name of={phrase.fighter} />;

function Dice({ faces, sides, mark, first }: Throw & { first: number }) {
  const { tumble } = useGallery().session.dice;
  const dieOf = (value: number, place: number) => {
    if (mark !== 'falling') return <Face key={place} value={value} />;
    if (calm.value) return <i key={place} class="slot" />;
    return <Cube key={place} value={value} sides={sides} tumble={tumble} place={first + place} />;
  };
  return (
    <span class={`throw is-${mark}`}>
      {faces.map(dieOf)}
      {BADGES[mark] && (
        <svg class="verdict" viewBox="0 0 12 12" aria-hidden="true">
          <path d={BADGES[mark]} />
        </svg>
      )}
    </span>
  );
}

function Column({ label, need, roller, throws, outcome }: Step) {
  const { session } = useGallery();
  const reached = roller !== undefined || throws.length > 0;
  return (
    <li class={reached ? '' : 'unreached'} style={roller === undefined ? undefined : styleOf(session, roller)}>
      <span class="need">
        <span class="clipped">{said(label)}</span>
        {need && <b>{need}</b>}
      </span>
      <span class="throws">
        {throws.map((each, place) => (
          <Dice key={place} {...each} first={place} />
        ))}
        {!throws.length && <i class={`slot ${reached ? 'unrolled' : ''}`} />}
      </span>
      <span class={`came is-${outcome?.tone}`}>{outcome?.text}</span>
    </li>
  );
}

/** A roll changes one column of several. */
const KeptColumn = ({ step }: { step: Step }) => useMemo(() => <Column {...step} />, [JSON.stringify(step)]);

/** Hidden from screen readers, which hear the log instead. */
export function DiceTray() {
  const { dice } = useGallery().session;
  const tray = dice.tray.value;
  const shownAt = useRef(0);
  shownAt.current = useMemo(() => performance.now(), [tray]);
  // A timer would wake a hidden tab.
  useEveryFrame(() => {
    if (performance.now() - shownAt.current > STAYS_MS) dice.tray.value = null;
  });
  if (!tray) return null;
  const { steps, small } = fitTray(tray.steps);
  return (
    <div class={`dice-tray display ${small ? 'crowded' : ''}`} aria-hidden="true">
      <p class="clipped">{tray.title.map(said)}</p>
      <ol>
        {steps.map((step) => (
          <KeptColumn key={step.id} step={step} />
        ))}
      </ol>
    </div>
  );
}
