import { useState } from 'preact/hooks';
import type { Member } from '../../../campaign/state/member';
import { Overlay } from '../../common/Overlay';
import { Wardrobe } from '../../gangs/bench/Wardrobe';
import { Likeness } from '../../gangs/parts/Likeness';
import { TextField } from '../../gangs/parts/TextField';
import { CommandButton } from '../parts/CommandButton';
import { useOwnGang } from './Outfitting';

export function LookDialog({ member, onClose }: { member: Member; onClose(): void }) {
  const { seat, gang } = useOwnGang();
  const [name, setName] = useState(member.sheet.name);
  const [dressed, setDressed] = useState(member.sheet);
  const { look } = dressed;
  const command = { type: 'describe' as const, member: member.id, name, look };
  return (
    <Overlay class={`fitting-room ${look.species ? 'plain' : ''}`} title={member.sheet.name} onClose={onClose}>
      <div class="fitting-panes">
        <div class="fitting-side">
          <div class="plinth">
            <Likeness of={dressed} livery={gang.livery} height={480} />
          </div>
          <div class="labelled">
            <small>Name</small>
            <TextField label="Name" required maxLength={60} value={name} onChange={setName} />
          </div>
          <p class="slip" aria-live="polite">
            {seat.whyNot(command)}
          </p>
          <CommandButton class="button primary" command={command} onDone={onClose}>
            Keep
          </CommandButton>
        </div>
        {!look.species && (
          <div class="pane shelf">
            <Wardrobe
              fighter={dressed}
              livery={gang.livery}
              dress={(change) => setDressed({ ...dressed, look: { ...look, ...change } })}
            />
          </div>
        )}
      </div>
    </Overlay>
  );
}
