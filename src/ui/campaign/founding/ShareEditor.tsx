import './share.css';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { KIT_BUDGET, type Newcomer, type Share } from '../../../campaign/gangs/shares';
import type { Livery } from '../../../content/look';
import { sum } from '../../../rules/dice';
import { Switch } from '../../common/controls/Switch';
import { Tool } from '../../common/controls/Tool';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { teamStyle } from '../../common/SideMark';
import { tell } from '../../common/Toast';
import { Likeness } from '../../gangs/parts/Likeness';
import { TextField } from '../../gangs/parts/TextField';
import { Borrowed } from './Borrowed';
import { type Pasted, PasteGame } from './PasteGame';
import { Purse } from './Purse';
import { SavedFighters } from './SavedFighters';
import { Scars } from './Scars';
import { Gauge, ShareBudget, ShareFaults } from './ShareBudget';
import { ShareWorkshop } from './ShareWorkshop';
import { audit, hasCareer, isVeteran, mostIn, newcomerOf } from './shares';

interface ShareEditorProps {
  share: Share;
  onChange(share: Share): void;
  livery: Livery;
  pooled?: boolean;
  /** In place of the field for the player's name. */
  title?: string;
  /** More tools for its header. */
  children?: ComponentChildren;
}

/** Pasted fighters who have a past make veterans of the whole share. */
function joinedBy(share: Share, { shares }: Pasted): Share {
  const added = shares.flatMap(({ fighters }) => fighters);
  const all = [share, ...shares];
  const isOld = all.some(isVeteran) || added.some(hasCareer);
  return {
    name: share.name && !/^Player \d+$/.test(share.name) ? share.name : shares[0].name || share.name,
    fighters: [...share.fighters, ...added],
    purse: isOld ? sum(all.map(({ purse = 0 }) => purse)) : undefined,
  };
}

/** One player's fighters, within the starting budget unless they are veterans. */
export function ShareEditor({ share, onChange, livery, pooled, title, children }: ShareEditorProps) {
  const [open, setOpen] = useState<'paste' | 'saved' | number>();
  // The workshop keeps the callbacks that it was opened with.
  const latest = useRef({ share, onChange });
  latest.current = { share, onChange };
  const field = (fighters: Newcomer[]) => latest.current.onChange({ ...latest.current.share, fighters });
  const close = () => setOpen(undefined);
  const { name, fighters } = share;
  const { costs, faults } = audit(share, pooled);
  const room = mostIn(share) - fighters.length;
  const whose = title ?? (name.trim() || 'The player');
  function remove(place: number) {
    field(fighters.toSpliced(place, 1));
    function undo() {
      field(latest.current.share.fighters.toSpliced(place, 0, fighters[place]));
      tell(undefined);
    }
    tell(`${fighters[place].sheet.name} is removed.`, { undo });
  }
  function add(changed: Share) {
    onChange(changed);
    close();
  }
  return (
    <section class="panel share-editor" aria-label={`${whose}’s fighters`} style={teamStyle(livery)}>
      <header>
        {title ? (
          <h3>{title}</h3>
        ) : (
          <TextField
            label="Player’s name"
            placeholder="Player’s name"
            maxLength={60}
            value={name}
            onChange={(typed) => onChange({ ...share, name: typed })}
          />
        )}
        <span
          {...hint(
            'Fighters from a game already under way. They keep their experience and injuries, and have no budget.',
          )}
        >
          <Switch on={isVeteran(share)} onChange={(on) => onChange({ ...share, purse: on ? 0 : undefined })}>
            Veterans
          </Switch>
        </span>
        {children}
      </header>
      <ul>
        {fighters.map(({ sheet, scars = [] }, place) => (
          <li key={place}>
            <button
              type="button"
              class="survivor-tile"
              aria-label={`Edit ${sheet.name}`}
              onClick={() => setOpen(place)}
            >
              <Likeness of={sheet} livery={livery} scars={scars} height={220} />
              <b class="clipped">
                {sheet.leader && <Icon name="leader" />} {sheet.name}
              </b>
              <small class="clipped">
                {isVeteran(share) && sheet.experience !== undefined ? `${sheet.experience} XP` : sheet.role}
              </small>
            </button>
            <Tool label={`Remove ${sheet.name}`} onClick={() => remove(place)}>
              ✕
            </Tool>
            {!isVeteran(share) && !pooled && <Gauge name="Kit" spent={costs[place].kit} limit={KIT_BUDGET} />}
            {(isVeteran(share) || scars.length > 0) && (
              <Scars
                name={sheet.name}
                scars={scars}
                onChange={(changed) => field(fighters.with(place, { sheet, scars: changed }))}
              />
            )}
          </li>
        ))}
        {room > 0 && (
          <li key="vacancy" class="vacancy">
            <button type="button" class="button primary" onClick={() => setOpen(fighters.length)}>
              + Hire
            </button>
            <button type="button" class="button" onClick={() => setOpen('saved')}>
              From a gang
            </button>
            <button type="button" class="button" onClick={() => setOpen('paste')}>
              Paste sheets
            </button>
          </li>
        )}
      </ul>
      {isVeteran(share) ? (
        <Purse
          title="Purse"
          label={`${whose}’s purse`}
          value={share.purse}
          onChange={(purse = 0) => onChange({ ...share, purse })}
        />
      ) : (
        <ShareBudget share={share} pooled={pooled} />
      )}
      <ShareFaults faults={faults} />
      <Borrowed livery={livery}>
        {typeof open === 'number' && (
          <ShareWorkshop
            {...{ share, livery, pooled }}
            place={open}
            onChange={field}
            onPaste={() => setOpen('paste')}
            onClose={close}
          />
        )}
        {open === 'saved' && (
          <SavedFighters
            livery={livery}
            room={room}
            onAdd={(files) => add({ ...share, fighters: [...fighters, ...files.map(newcomerOf)] })}
            onClose={close}
          />
        )}
        {open === 'paste' && (
          <PasteGame
            livery={livery}
            fighters={fighters}
            onAdd={(pasted) => add(joinedBy(share, pasted))}
            onClose={close}
          />
        )}
      </Borrowed>
    </section>
  );
}
