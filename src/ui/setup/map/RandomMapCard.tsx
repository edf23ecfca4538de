import './randomMap.css';
import { Icon } from '../../common/Icon';
import { LevelPlan } from '../../common/Pictures';
import { currentDraft, revise, rollLevel } from '../draft';

/** The first press chooses the map on show, and each press after that rolls another. */
export function RandomMapCard({ colours, scale }: { colours: readonly string[]; scale: number }) {
  const { level, random } = currentDraft();
  const randomLevel = random.level;
  const isChosen = level === randomLevel;
  function choose() {
    const chosen = isChosen ? rollLevel() : random;
    revise({ level: chosen.level, random: chosen });
  }
  return (
    <button type="button" class="panel" aria-pressed={isChosen} onClick={choose}>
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

/** The same seed gives the same map. */
export function RandomSeedField() {
  function type(seed: string) {
    const random = rollLevel(seed);
    revise({ level: random.level, random });
  }
  return (
    <label class="map-seed">
      <small>Map seed</small>
      <input
        type="text"
        spellcheck={false}
        autocomplete="off"
        maxLength={60}
        value={currentDraft().random.seed}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </label>
  );
}
