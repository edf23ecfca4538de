import { useState } from 'preact/hooks';
import { isAlive } from '../../../campaign/members/queries';
import type { Gang } from '../../../campaign/state/gang';
import { gangOf } from '../../../campaign/step';
import { findNamed } from '../../../content/names';
import { fighterOfProfile } from '../../../gang/profiles';
import { Choices } from '../../common/controls/Choices';
import { useCampaign } from '../context';
import { MemberFace } from '../parts/MemberFace';
import { Adder, Row } from './controls';
import { EditFighter } from './EditFighter';
import { EditGang } from './EditGang';
import { EditTerritories } from './EditTerritories';
import { GangSelect, pickedFrom } from './pickers';
import { useRuling } from './ruling';
import { profileOptions } from './StageSide';

function EditFighters({ gang }: { gang: Gang }) {
  const { seat, game, campaign } = useCampaign();
  const { rule } = useRuling();
  const [id, setId] = useState<string>();
  const members = campaign.members
    .filter((each) => each.gang === gang.id)
    .sort((a, b) => Number(isAlive(b)) - Number(isAlive(a)));
  const member = pickedFrom(members, id);
  async function enlist(profile: string) {
    const sheet = fighterOfProfile(findNamed(game.rules.market.profiles, 'profile', profile));
    if (await rule({ type: 'enlist', gang: gang.id, sheet })) setId(seat.game.peek().campaign.members.at(-1)?.id);
  }
  return (
    <div class="gm-fighters">
      <fieldset class="gm-party" aria-label="Fighters">
        {members.map((each) => (
          <button type="button" key={each.id} aria-pressed={each === member} onClick={() => setId(each.id)}>
            <MemberFace member={each} />
            <span>
              <b class="clipped">{each.sheet.name}</b>{' '}
              <small class="clipped">{each.fate === 'free' ? each.sheet.role : each.fate}</small>
            </span>
          </button>
        ))}
        <Adder label="The gang" prompt="Add a fighter…" options={profileOptions(game)} onAdd={enlist} />
      </fieldset>
      {member && <EditFighter key={member.id} member={member} />}
    </div>
  );
}

const PARTS = [
  { value: EditFighters, name: 'Fighters' },
  { value: EditGang, name: 'Gang and purses' },
  { value: EditTerritories, name: 'Territories' },
];

export function EditDesk() {
  const { game, gangId } = useCampaign();
  const [Part, setPart] = useState(() => PARTS[0].value);
  return (
    <div class="gm-stack">
      <Row>
        <GangSelect />
        <Choices label="What to edit" options={PARTS} value={Part} onChange={(next) => setPart(() => next)} />
        <p class="note">Each change is made at once, and written down.</p>
      </Row>
      <Part key={gangId} gang={gangOf(game, gangId)} />
    </div>
  );
}
