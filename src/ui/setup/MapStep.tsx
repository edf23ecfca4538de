import './maps.css';
import type { SideSetup } from '../../battle/setup';
import { readLevel } from '../../board/level';
import { counted } from '../../present/wording';
import { LevelPlan } from '../common/Pictures';
import { currentDraft, revise } from './draft';
import { OpenFile } from './OpenFile';
import { Step } from './Step';

const UNUSED_ZONE = '#48535a';

export function MapStep({ sides }: { sides: readonly SideSetup[] }) {
  const { levels, level: chosen } = currentDraft();
  const zoneColours = Array.from(
    { length: Math.max(...sides.map(({ team }) => team)) + 1 },
    (_, team) => sides.find((side) => side.team === team)?.livery.base ?? UNUSED_ZONE,
  );
  const tools = (
    <OpenFile
      label="Open a level file"
      read={readLevel}
      onOpen={(level) => revise({ level, levels: [...levels, level] })}
    />
  );
  return (
    <Step number={1} title="Map" tools={tools}>
      <div class="maps">
        {levels.map((level, index) => (
          <button
            type="button"
            key={index}
            class="panel"
            aria-pressed={level === chosen}
            onClick={() => revise({ level })}
          >
            <LevelPlan level={level} colours={zoneColours.slice(0, level.deployment.length)} />
            <b>{level.file.name}</b>
            <small>
              {level.terrain.width} × {level.terrain.height}, {counted(level.terrain.storeys, 'storey')}
            </small>
            <span>{level.file.blurb}</span>
          </button>
        ))}
      </div>
    </Step>
  );
}
