import { useMemo } from 'preact/hooks';
import { upkeepOf } from '../../../campaign/days/endWeek';
import { thrones } from '../../../campaign/journal';
import { freeName } from '../../../campaign/members/recruits';
import type { FighterFile } from '../../../content/gang';
import type { Profile } from '../../../content/profile';
import { counted } from '../../../content/words';
import { creationOf } from '../../../gang/creation';
import { CandidateCard } from '../../gangs/builder/hiring/CandidateCard';
import { Thrones } from '../../gangs/parts/Thrones';
import { CommandButton } from '../parts/CommandButton';
import { recruitsFor } from './recruits';
import { useTill } from './till';

function Recruit({ profile, file }: { profile: Profile; file: FighterFile }) {
  const { seat, game, gang, deal } = useTill();
  const name = freeName(game, gang, file.name);
  const command = { type: 'hire' as const, ...deal, profile: profile.id, name, look: file.look };
  const [reason, upkeep] = [seat.whyNot(command), upkeepOf(game, { sheet: file })];
  const pitch = [
    profile.freeAdvances
      ? `${counted(profile.freeAdvances, 'free advance')}, ${creationOf(game.rules.market, profile) ? 'chosen as skills' : 'rolled'} on joining.`
      : '',
    profile.heavy ? 'May use heavy weapons.' : '',
    upkeep ? `Upkeep of ${thrones(upkeep)} a week.` : '',
  ];
  return (
    <CandidateCard
      title={profile.name}
      file={file}
      livery={gang.livery}
      books={game.campaign.books}
      pitch={pitch}
      warnings={reason && !seat.busy.value ? [reason] : []}
      button={
        <CommandButton class="button primary" command={command}>
          Hire <span class="unseen">{profile.name} for</span> <Thrones amount={profile.cost ?? 0} />
        </CommandButton>
      }
    >
      <b class="display">{name}</b>
    </CandidateCard>
  );
}

export function Hiring() {
  const { game, campaign, gang } = useTill();
  const hired = campaign.members.filter((member) => member.gang === gang.id).length;
  const recruits = useMemo(() => recruitsFor(game, gang), [gang.id, hired]);
  return (
    <ul class="candidates">
      {recruits.map(({ profile, file }) => (
        <Recruit key={profile.id} profile={profile} file={file} />
      ))}
    </ul>
  );
}
