// Buttons that open the dialog for a job or a plan.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { JOBS, whyNotJob } from '../../../campaign/days/jobs';
import { PLANS } from '../../../campaign/days/plans';
import type { Job, Member } from '../../../campaign/state/member';
import { useCampaign } from '../context';
import { ReasonButton } from '../parts/CommandButton';
import { PlanIcon } from '../parts/PlanIcon';
import { underOrders } from '../parts/underOrders';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { JobDialog } from './JobDialog';
import { PlanDialog } from './PlanDialog';
import { type Aim, isRescueAfoot, rescueAim } from './planTerms';

const NOBODY = 'There is nobody to send.';

export function JobButton({ job, isUrgent }: { job: Job; isUrgent?: boolean }) {
  const { game, gangId } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  const reasons = underOrders(game, gangId).map((member) => whyNotJob(game, member, job));
  const reason = reasons.every(Boolean) ? (reasons[0] ?? NOBODY) : undefined;
  const { name, summary } = JOBS[job.kind];
  return (
    <>
      <ReasonButton class="button small" reason={reason} hint={summary} onClick={() => setOpen(true)}>
        <CampaignIcon name={job.kind} /> {name}
      </ReasonButton>
      {isOpen && <JobDialog job={job} isUrgent={isUrgent} onClose={() => setOpen(false)} />}
    </>
  );
}

export function PlanButton({ aim, children }: { aim: Aim; children?: ComponentChildren }) {
  const { game, gangId } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  const reason = underOrders(game, gangId).length ? undefined : NOBODY;
  const { name, summary } = PLANS[aim.kind];
  return (
    <>
      <ReasonButton class="button small hostile" reason={reason} hint={summary} onClick={() => setOpen(true)}>
        <PlanIcon kind={aim.kind} /> {children ?? name}
      </ReasonButton>
      {isOpen && <PlanDialog aim={aim} onClose={() => setOpen(false)} />}
    </>
  );
}

export function RescueButton({ captive }: { captive: Member }) {
  const { game } = useCampaign();
  if (isRescueAfoot(game, captive)) return <small class="good">A rescue is under way.</small>;
  return <PlanButton aim={rescueAim(game, captive)} />;
}
