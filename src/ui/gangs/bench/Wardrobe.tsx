import './look.css';
import { useState } from 'preact/hooks';
import type { FighterFile } from '../../../content/gang';
import { BACKS, BUILDS, BULKS, HAIRS, LIVERY_STYLES, type Livery, type Look, MASKS } from '../../../content/look';
import { capitalised } from '../../../content/words';
import { builtInWardrobes } from '../../../ruleset/wardrobes';
import { Choices } from '../../common/controls/Choices';
import { Icon } from '../../common/Icon';
import { CLOTHS, DYES, GANG_COLOURS, PAINTS, SKINS } from '../model/colours';
import { Likeness } from '../parts/Likeness';
import { Rack, Swatches } from './Racks';

const PARTS = ['Head', 'Face', 'Back', 'Body', 'Colours', 'Style'] as const;

const THUMB_PX = 220;

const anyOf = <Value,>(values: readonly Value[]) => values[Math.floor(Math.random() * values.length)];

interface WardrobeProps {
  fighter: FighterFile;
  livery: Livery;
  dress(change: Partial<Look>, run?: string): void;
  /** Without it, the gang's colours are not offered. */
  paint?(change: Partial<Livery>, run?: string): void;
}

export function Wardrobe({ fighter, livery, dress, paint }: WardrobeProps) {
  const [chosen, setPart] = useState<(typeof PARTS)[number]>('Head');
  const { look } = fighter;
  const part = look.species ? 'Colours' : chosen;
  const parts = PARTS.filter((name) => paint || (name !== 'Colours' && name !== 'Style'));

  const rack = <Key extends 'hair' | 'mask' | 'back' | 'build'>(
    key: Key,
    values: readonly Look[Key][],
    height?: number,
  ) => (
    <Rack
      label={part}
      options={values.map((value) => ({
        name: capitalised(value),
        worn: look[key] === value,
        picture: <Likeness of={fighter} livery={livery} look={{ ...look, [key]: value }} height={height} />,
        wear: () => dress({ [key]: value }),
      }))}
    />
  );
  const liveries = (options: [name: string, livery: Livery][]) => (
    <Rack
      label={part}
      options={options.map(([name, other]) => ({
        name: capitalised(name),
        worn: Object.entries(other).every(([key, value]) => livery[key as keyof Livery] === value),
        picture: <Likeness of={fighter} livery={other} height={THUMB_PX} />,
        wear: () => paint?.(other),
      }))}
    />
  );
  const hairColour = (
    <Swatches
      label="Hair"
      colours={DYES}
      value={look.hairColour}
      onChange={(value) => dress({ hairColour: value }, 'dye')}
    />
  );
  const skin = (
    <Swatches label="Skin" colours={SKINS} value={look.skin} onChange={(value) => dress({ skin: value }, 'skin')} />
  );

  const forAll = <p class="note">The whole gang wears this.</p>;

  const panes = {
    Head: () => [hairColour, rack('hair', HAIRS)],
    Face: () => [skin, rack('mask', MASKS)],
    Back: () => [rack('back', BACKS, THUMB_PX)],
    Body: () => [
      skin,
      <label key="bulk" class="swatches">
        <small>Bulk</small>
        <input
          type="range"
          min={BULKS.least}
          max={BULKS.most}
          step={0.05}
          value={look.bulk}
          onInput={(event) => dress({ bulk: event.currentTarget.valueAsNumber }, 'bulk')}
        />
      </label>,
      rack('build', BUILDS, THUMB_PX),
    ],
    Colours: () => [
      forAll,
      ...Object.entries(GANG_COLOURS).map(([key, label]) => (
        <Swatches
          key={key}
          label={label}
          colours={key === 'cloth' ? CLOTHS : PAINTS}
          value={livery[key as keyof typeof GANG_COLOURS]}
          onChange={(value) => paint?.({ [key]: value }, key)}
        />
      )),
      liveries(builtInWardrobes().map(({ name, value }) => [name, { ...value.livery, style: livery.style }])),
    ],
    Style: () => [forAll, liveries(LIVERY_STYLES.map((style) => [style, { ...livery, style }]))],
  };

  return (
    <>
      <div class="mirror">
        <div class="plinth">
          <Likeness of={fighter} livery={livery} height={360} />
        </div>
      </div>
      {!look.species && (
        <div class="chips">
          <Choices
            label="Part"
            options={parts.map((name) => ({ value: name, name }))}
            value={part}
            onChange={setPart}
          />
          <button
            type="button"
            class="button small"
            onClick={() =>
              dress({ hair: anyOf(HAIRS), mask: anyOf(MASKS), back: anyOf(BACKS), hairColour: anyOf(DYES) })
            }
          >
            <Icon name="dice" /> Surprise me
          </button>
        </div>
      )}
      <div class="scroller wardrobe" key={part}>
        {panes[part]()}
      </div>
    </>
  );
}
