import './maps.css';
import type { SideSetup } from '../../battle/setup';
import type { Level } from '../../board/level';
import { counted } from '../../present/wording';
import { readLevelUpload } from '../../storage/readUpload';
import { LevelPlan } from '../common/Pictures';
import { currentDraft, revise } from './draft';
import { OpenFile } from './OpenFile';
import { RandomMapCard, RandomSeedField } from './RandomMapCard';
import { Step } from './Step';

const UNUSED_ZONE = '#48535a';
const THUMBNAIL_SCALE = 0.25;

export function MapStep({ sides }: { sides: readonly SideSetup[] }) {
  const { levels, level: chosen, random } = currentDraft();
  const zoneColours = Array.from(
    { length: Math.max(...sides.map(({ team }) => team)) + 1 },
    (_, team) => sides.find((side) => side.team === team)?.livery.base ?? UNUSED_ZONE,
  );
  const coloursOn = ({ deployment }: Level) => zoneColours.slice(0, deployment.length);
  const tools = (
    <OpenFile
      label="Open a level file"
      accept=".json,.tmx,.tmj"
      read={readLevelUpload}
      onOpen={(level) => revise({ level, levels: [...levels, level] })}
    />
  );
  return (
    <Step number={1} title="Map" tools={tools}>
      <div class="map-picker">
        <div class="chosen-map panel" aria-live="polite">
          <LevelPlan level={chosen} colours={coloursOn(chosen)} />
          <b class="display">{chosen.file.name}</b>
          <small>
            {chosen.terrain.width} × {chosen.terrain.height}, {counted(chosen.terrain.storeys, 'storey')},{' '}
            {counted(chosen.deployment.length, 'zone')}
          </small>
          <span>{chosen.file.blurb}</span>
          {chosen === random.level && <RandomSeedField />}
        </div>
        <div class="maps">
          {levels.map((level, index) => (
            <button
              type="button"
              key={index}
              class="panel"
              aria-pressed={level === chosen}
              onClick={() => revise({ level })}
            >
              <LevelPlan level={level} colours={coloursOn(level)} scale={THUMBNAIL_SCALE} />
              <b>{level.file.name}</b>
            </button>
          ))}
          <RandomMapCard colours={zoneColours} scale={THUMBNAIL_SCALE} />
        </div>
      </div>
    </Step>
  );
}
