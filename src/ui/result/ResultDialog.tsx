import './result.css';
import { useMemo } from 'preact/hooks';
import { membersOf } from '../../battle/queries/fighters';
import type { World } from '../../battle/world';
import { reasonOf, takeDownsIn, verdictOf } from '../../present/result';
import { counted, STATE_NAMES } from '../../present/wording';
import type { Session } from '../battle/Session';
import { Dialog } from '../common/Dialog';
import { Icon } from '../common/Icon';
import { FullFigure } from '../common/Pictures';
import { SideMark, teamStyle } from '../common/SideMark';
import { useLoaded } from '../common/useLoaded';
import { freshSeed, launch } from '../launch';

const MOODS = { victory: 'Victory', defeat: 'Defeat', draw: 'Stalemate' };

interface ResultProps {
  session: Session;
  result: NonNullable<World['result']>;
  onClose(): void;
}

export function ResultDialog({ session, result, onClose }: ResultProps) {
  const { setup, events, appearances } = session;
  const world = session.world.value;
  const { headline, mood } = verdictOf(world, result);
  const takeDowns = useMemo(() => takeDownsIn(setup, events), [session]);
  const { value: seed } = useLoaded(() => session.host.revealSeed(), [session]);
  const fateOf = (id: number) => {
    const { state, fleshWounds } = world.body[id];
    if (state !== 'standing') return STATE_NAMES[state];
    return world.sides[world.side[id]].retreated
      ? 'Retreated'
      : fleshWounds
        ? counted(fleshWounds, 'flesh wound')
        : 'Standing';
  };
  return (
    <Dialog class={`result ${mood}`} label="Result" onClose={onClose}>
      <header>
        <h2>
          <Icon name={mood === 'victory' ? 'victory' : 'retreat'} /> {MOODS[mood]}
        </h2>
        <h1>{headline}</h1>
        <p>{reasonOf(world, result, events)}</p>
      </header>
      <div class="gangs">
        {setup.sides.map(({ name, livery }, side) => (
          <section key={name} style={teamStyle(livery)}>
            <h3>
              <SideMark seat={side} /> {name}
            </h3>
            <ul>
              {membersOf(world, side).map((id) => (
                <li key={id} class={world.body[id].state}>
                  <FullFigure of={appearances[id]} height={320} />
                  <b class="display clipped">{world.fighter[id].name}</b>
                  <span>{fateOf(id)}</span>
                  {takeDowns[id] > 0 && <em>{counted(takeDowns[id], 'take-down')}</em>}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <footer class="button-row">
        <button type="button" class="button primary" onClick={() => launch(setup, freshSeed())}>
          <Icon name="melee" /> Rematch
        </button>
        {seed && (
          <button type="button" class="button" title={`Seed: ${seed}`} onClick={() => launch(setup, seed)}>
            <Icon name="dice" /> Same dice again
          </button>
        )}
        <button type="button" class="button" onClick={onClose}>
          Board and log
        </button>
        <a class="button" href="#/setup">
          New battle
        </a>
        <a class="button" href="#/">
          Title screen
        </a>
        <p>
          {setup.level.name} · seed {seed}
        </p>
      </footer>
    </Dialog>
  );
}
