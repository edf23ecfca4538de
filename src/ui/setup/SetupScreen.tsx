import './setup.css';
import { useMemo } from 'preact/hooks';
import { appearancesOf } from '../../art/appearances';
import { MAX_SIDES } from '../../battle/setup';
import { readLevel } from '../../board/level';
import { readGang } from '../../gang/readGang';
import { counted } from '../../present/wording';
import { ARMOURY } from '../../ruleset/ruleset';
import { seatGangs } from '../../ruleset/skirmish';
import { Icon } from '../common/Icon';
import { Page } from '../common/Page';
import { LevelPlan } from '../common/Pictures';
import { freshSeed, launch } from '../launch';
import { currentDraft, revise, setupFrom } from './draft';
import { OpenFile } from './OpenFile';
import { SeatRow } from './SeatRow';
import { TermsPanel } from './TermsPanel';

const UNUSED_ZONE = '#48535a';

export function SetupScreen() {
  const draft = currentDraft();
  const { levels, gangs, seats, seed } = draft;
  const { setup, fault } = setupFrom(draft);
  const appearances = useMemo(() => appearancesOf(seatGangs(seats)), [seats]);
  const teamCount = Math.max(...seats.map(({ team }) => team)) + 1;
  const zoneColours = Array.from(
    { length: teamCount },
    (_, team) => setup.sides.find((side) => side.team === team)?.livery.base ?? UNUSED_ZONE,
  );
  const firstOf = (place: number) => seats.slice(0, place).flatMap(({ gang }) => gang.fighters).length;
  const addSide = () =>
    revise({
      seats: [...seats, { gang: gangs[seats.length % gangs.length], team: seats.length % 2, controller: 'normal' }],
    });
  return (
    <Page title="Set up a battle" name="setup">
      <header>
        <h2>Map</h2>
        <OpenFile
          label="Open a level file"
          read={readLevel}
          onOpen={(level) => revise({ level, levels: [...levels, level] })}
        />
      </header>
      <div class="maps">
        {levels.map((level, index) => (
          <button
            type="button"
            key={index}
            class="panel"
            aria-pressed={level === draft.level}
            onClick={() => revise({ level })}
          >
            <LevelPlan level={level} colours={zoneColours.slice(0, level.deployment.length)} />
            <h3 class="clipped">{level.file.name}</h3>
            <small>
              {level.terrain.width} × {level.terrain.height}, {counted(level.terrain.storeys, 'storey')}
            </small>
            <p>{level.file.blurb}</p>
          </button>
        ))}
      </div>
      <header>
        <h2>Sides</h2>
        <OpenFile
          label="Open a gang file"
          read={(data) => readGang(ARMOURY, data)}
          onOpen={(gang) => revise({ gangs: [...gangs, gang], seats: seats.with(0, { ...seats[0], gang }) })}
        />
        {seats.length < MAX_SIDES && (
          <button type="button" class="button" onClick={addSide}>
            + Add a side
          </button>
        )}
      </header>
      <div class="seats">
        {setup.sides.map((side, place) => (
          <SeatRow key={place} place={place} side={side} appearances={appearances.slice(firstOf(place))} />
        ))}
      </div>
      <footer>
        <TermsPanel />
        <div class="start">
          <button
            type="button"
            class="button primary"
            disabled={Boolean(fault)}
            onClick={() => launch(setup, seed.trim() || freshSeed())}
          >
            <Icon name="melee" /> Start battle
          </button>
          {fault && (
            <p class="bad" role="alert">
              {fault}
            </p>
          )}
        </div>
      </footer>
    </Page>
  );
}
