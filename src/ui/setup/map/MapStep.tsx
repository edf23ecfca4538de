import './maps.css';
import drafting from 'icon:pencil-ruler';
import { useMemo } from 'preact/hooks';
import type { Setup } from '../../../battle/setup';
import type { Level } from '../../../board/level';
import { counted } from '../../../content/words';
import { editorAddress, MAPS } from '../../address';
import { Glyph } from '../../common/Icon';
import { LevelPlan } from '../../common/Pictures';
import { currentDraft, revise } from '../draft';
import { Step } from '../Step';
import { OpenLevel } from './OpenLevel';
import { legendOf, planOf } from './planOf';
import { RandomMapCard, RandomSeedField } from './RandomMapCard';
import { savedIdOf, useSavedMaps } from './useSavedMaps';

const UNUSED_ZONE = '#48535a';
const THUMBNAIL_SCALE = 0.25;

export function MapStep({ setup, playable }: { setup: Setup; playable: boolean }) {
  const { sides } = setup;
  const saved = useSavedMaps();
  const { levels, level: chosen, random } = currentDraft();
  const zoneColours = Array.from(
    { length: Math.max(...sides.map(({ team }) => team)) + 1 },
    (_, team) => sides.find((side) => side.team === team)?.livery.base ?? UNUSED_ZONE,
  );
  const coloursOn = ({ deployment }: Level) => zoneColours.slice(0, deployment.length);
  const plan = useMemo(() => planOf(setup, playable), [setup.level, playable]);
  const savedId = savedIdOf(chosen);
  const card = (level: Level, index: number) => (
    <button
      type="button"
      key={savedIdOf(level) ?? index}
      class="panel"
      aria-pressed={level === chosen}
      onClick={() => revise({ level })}
    >
      <LevelPlan level={level} colours={coloursOn(level)} scale={THUMBNAIL_SCALE} />
      <b>
        {level.file.name} {savedIdOf(level) && <small>Your map</small>}
      </b>
    </button>
  );
  const tools = (
    <>
      <a class="button" href={savedId ? editorAddress(savedId) : MAPS}>
        <Glyph body={drafting} /> {savedId ? 'Edit this map' : 'Map editor'}
      </a>
      <OpenLevel />
    </>
  );
  return (
    <Step number={2} title="Map" tools={tools}>
      <div class="map-picker">
        <div class="chosen-map panel" aria-live="polite">
          <LevelPlan level={plan} colours={coloursOn(plan)} />
          <b class="display">{chosen.file.name}</b>
          <small>
            {chosen.terrain.width} × {chosen.terrain.height}, {counted(chosen.terrain.storeys, 'storey')},{' '}
            {counted(chosen.deployment.length, 'zone')}
          </small>
          <span>
            {chosen.file.blurb} <em>{legendOf(plan)}</em>
          </span>
          {chosen === random.level && <RandomSeedField />}
        </div>
        <div class="maps">
          {levels.map(card)}
          <RandomMapCard colours={zoneColours} scale={THUMBNAIL_SCALE} />
          {saved.map(card)}
        </div>
      </div>
    </Step>
  );
}
