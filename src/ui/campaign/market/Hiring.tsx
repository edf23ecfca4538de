import { useMemo } from 'preact/hooks';
import { upkeepOf } from '../../../campaign/days/endWeek';
import { thrones } from '../../../campaign/journal';
import { freeName, freshFace, hiresOf, lookOfRecruit } from '../../../campaign/members/recruits';
import type { Profile } from '../../../content/profile';
import { counted } from '../../../content/words';
import { fighterOfProfile } from '../../../gang/profiles';
import { openDice, seededDice } from '../../../rules/dice';
import { CandidateCard } from '../../gangs/builder/CandidateCard';
import { Thrones } from '../../gangs/parts/Thrones';
import { CommandButton } from '../parts/CommandButton';
import { useTill } from './till';

function Recruit({ profile }: { profile: Profile }) {
  const { seat, game, campaign, gang, deal } = useTill();
  const hired = campaign.members.filter((member) => member.gang === gang.id).length;
  // The campaign's own dice are left alone, so that looking changes nothing.
  const file = useMemo(() => {
    const face = freshFace({ ...game, dice: openDice(seededDice(`${campaign.seed} ${hired} ${profile.id}`)) }, gang);
    return fighterOfProfile(profile, undefined, { name: face.name, look: lookOfRecruit(profile, face.look) });
  }, [gang.id, hired]);
  const name = freeName(game, gang, file.name);
  const command = { type: 'hire' as const, ...deal, profile: profile.id, name, look: file.look };
  const [reason, upkeep] = [seat.whyNot(command), upkeepOf(game, { sheet: file })];
  const pitch = [
    profile.freeAdvances ? `${counted(profile.freeAdvances, 'free advance')}, rolled on joining.` : '',
    profile.heavy ? 'May use heavy weapons.' : '',
    upkeep ? `Upkeep of ${thrones(upkeep)} a week.` : '',
  ];
  return (
    <CandidateCard
      title={profile.name}
      file={file}
      livery={gang.livery}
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
  const { game } = useTill();
  return (
    <ul class="candidates">
      {hiresOf(game).map((profile) => (
        <Recruit key={profile.id} profile={profile} />
      ))}
    </ul>
  );
}
