import './randomMap.css';
import { Icon } from '../common/Icon';
import { LevelPlan } from '../common/Pictures';
import { currentDraft, revise, rollLevel } from './draft';

/** The first press chooses the map on show, and each press after that rolls another. */
export function RandomMapCard({ colours, scale }: { colours: readonly string[]; scale: number }) {
  const { level, randomLevel } = currentDraft();
  const isChosen = level === randomLevel;
  function choose() {
    const chosen = isChosen ? rollLevel() : randomLevel;
    revise({ level: chosen, randomLevel: chosen });
  }
  return (
    <button type="button" class="panel random-map" aria-pressed={isChosen} onClick={choose}>
      <LevelPlan level={randomLevel} colours={colours.slice(0, randomLevel.deployment.length)} scale={scale} />
      <b>
        Random map{' '}
        {isChosen && (
          <small>
            <Icon name="dice" /> Roll again
          </small>
        )}
      </b>
    </button>
  );
}
