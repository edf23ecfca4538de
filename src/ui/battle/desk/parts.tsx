// The fields that the desk's tabs share.
import { type Signal, useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Audience } from '../../../battle/audience';
import type { Ruling } from '../../../battle/gm/ruling';
import type { FighterId } from '../../../battle/world';
import type { Terrain } from '../../../board/terrain';
import { InputError } from '../../../content/inputError';
import { audienceName } from '../../../present/log/gmLines';
import { Select } from '../../common/controls/Select';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { useBridge, useDesk } from '../context';

export const Part = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="part" aria-label={title}>
    <h3>{title}</h3>
    {children}
  </section>
);

/** Enter in any of its fields presses its button. */
export const Row = ({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }) => (
  <form
    class="row"
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    {children}
  </form>
);

/** What the GM can see of a fighter, and the other side cannot. */
export function Unspotted({ id }: { id: FighterId }) {
  const { session } = useBridge();
  if (!useComputed(() => session.world.value.hidden.includes(id)).value) return null;
  return (
    <small class="unspotted" {...hint('The other side does not know where they are. Reports for it leave them out.')}>
      <Icon name="secret" /> Unspotted
    </small>
  );
}

export const useTeams = () => [...new Set(useBridge().session.setup.sides.map(({ team }) => team))];

export function AudienceSelect({ audience }: { audience: Signal<Audience> }) {
  const world = useBridge().session.world.value;
  const audiences: Audience[] = ['all', ...useTeams(), 'gm'];
  const options = audiences.map((value) => ({ value, name: audienceName(world, value) }));
  const choose = (value: Audience) => {
    audience.value = value;
  };
  return <Select label="Who may know" options={options} value={audience.value} onChange={choose} />;
}

interface PlaceFormProps {
  label: string;
  example: string;
  verb: string;
  /** It may throw an InputError. */
  rulingAt(terrain: Terrain, place: string): Ruling;
  children?: ComponentChildren;
}

/** A ruling at cells that are typed by name. */
export function PlaceForm({ label, example, verb, rulingAt, children }: PlaceFormProps) {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const [place, setPlace] = useState('');
  async function submit() {
    if (!place.trim()) return session.refuse(`Type a place first, such as ${example}.`);
    try {
      if (await desk.rule(rulingAt(session.world.value.terrain, place))) setPlace('');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      session.refuse(`${error.message}.`);
    }
  }
  return (
    <Row onSubmit={submit}>
      {children}
      <input
        aria-label={label}
        placeholder={`or type ${example}`}
        maxLength={20}
        autocomplete="off"
        value={place}
        onInput={({ currentTarget }) => setPlace(currentTarget.value)}
      />
      <button type="submit" class="button">
        {verb}
      </button>
    </Row>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  shown?: string;
  onChange(value: number): void;
}

export const Stepper = ({ label, value, least, most, shown, onChange }: StepperProps) => (
  <span class="stepper">
    <button
      type="button"
      class="tool"
      aria-label={`Lower ${label}`}
      disabled={value <= least}
      onClick={() => onChange(value - 1)}
    >
      −
    </button>
    <b class="display">{shown ?? value}</b>
    <button
      type="button"
      class="tool"
      aria-label={`Raise ${label}`}
      disabled={value >= most}
      onClick={() => onChange(value + 1)}
    >
      +
    </button>
  </span>
);
