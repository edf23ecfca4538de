// A campaign's host, as its screens use it.
import { effect, type Signal, signal } from '@preact/signals';
import { useContext } from 'preact/hooks';
import { type Campaign, weekOf } from '../../../campaign/state/campaign';
import { submit } from '../../../campaign/submit';
import { CampaignHost, type Keeping } from '../../../match/campaign/CampaignHost';
import { campaignFile } from '../../../match/campaign/campaignFile';
import { battleIfKept, keepingOf } from '../../../match/campaign/keeping';
import { campaignRules } from '../../../ruleset/campaignRules';
import { Overtaken } from '../../../storage/battles';
import { slotOf } from '../../../storage/campaignShelves';
import { loadCampaign, saveCampaign } from '../../../storage/campaigns';
import { Holding, tellOfCopy, type WorkFiles } from '../../../storage/Holding';
import { battleAddress } from '../../address';
import { tell } from '../../common/Toast';
import { CampaignContext, type CampaignSeat, campaignAddress } from '../context';
import { ownGangIn } from './ownGang';
import { keepApart } from './transfers';

export interface HostedSeat extends CampaignSeat {
  host: CampaignHost;
  /** The week in which it was last exported, or in which that was put off. */
  reminded: Signal<number>;
}

export const useSeat = () => useContext(CampaignContext) as HostedSeat;

/** Says whether the work was done, and shows why not. */
export const attempt = (work: Promise<unknown>) =>
  work.then(
    () => true,
    (error: Error) => {
      // The host's caution tells of that.
      if (!(error instanceof Overtaken)) tell(error.message, { bad: true });
      return false;
    },
  );

function seatAt(id: string, host: CampaignHost): HostedSeat {
  const { game, busy, whyNotUndo } = host;
  const gang = signal('');
  // A solo player may join another gang, and a GM may take back the founding of one.
  game.subscribe(({ campaign }) => {
    if (campaign.mode === 'solo' || !campaign.gangs.some((each) => each.id === gang.peek()))
      gang.value = ownGangIn(campaign).id;
  });
  /** Slow work does not fetch back somebody who has left. */
  const goTo = (next: string) => location.hash.startsWith(campaignAddress(id)) && location.assign(next);
  return {
    id,
    host,
    game,
    busy,
    whyNotUndo,
    reminded: signal(host.saved.peek().slot.remindedIn),
    gang,
    send: (command) => attempt(host.send<typeof command>(command)),
    whyNot(command) {
      const outcome = submit<typeof command>(game.value, command);
      return 'refusal' in outcome ? outcome.refusal : undefined;
    },
    skip: async () => void (await attempt(host.skip())),
    undo: async () => void (await attempt(host.undo())),
    play: async (fight) => void (await attempt(host.play(fight).then((battle) => goTo(battleAddress(battle))))),
    async resolve(fight) {
      if (await attempt(host.resolve(fight))) goTo(campaignAddress(id, 'aftermath', fight));
    },
  };
}

/** A seat outlasts its screen, so a visit to a battle loses neither the undo nor a step that could not be saved. */
const seats = new Map<string, HostedSeat>();

/** `follows` is the stored revision that its steps began from. */
const holding: Holding<{ campaign: Campaign; follows: number }> = new Holding('campaign', {
  nameOf: ({ campaign }) => campaign.name,
  filesOf: (_, id) => campaignFiles(id),
  save: async (_, id) => (await seatOf(id)).host.saveAgain(),
});

/** With any battle that is under way, and as this page has it. */
export async function campaignFiles(id: string): Promise<WorkFiles> {
  const campaign = unsavedIn(id) ?? (await loadCampaign(id)).campaign;
  const data = await campaignFile(campaign, false, (battle) => battleIfKept(battle).catch(() => undefined));
  return { whole: { title: `${campaign.name} week ${weekOf(campaign)}`, data } };
}

const keepingFor = (id: string): Keeping => ({
  ...keepingOf(id),
  save: (campaign, last) =>
    saveCampaign(id, campaign, last).catch(async (error) => {
      if (error instanceof Overtaken && holding.isRefused(id)) {
        await keepApart(id, campaign);
        tellOfCopy('campaign', campaign.name);
      }
      throw error;
    }),
});

/** A host starts from any steps that a reload has left unsaved. */
async function hostOf(id: string) {
  const [saved, left] = [await loadCampaign(id), holding.get(id)];
  const rules = await campaignRules(saved.campaign.books, saved.campaign.packs);
  const slot = { ...saved.slot, revision: left?.follows ?? saved.slot.revision };
  const host = new CampaignHost({ ...saved, slot }, rules, keepingFor(id));
  if (left) {
    host.game.value = { campaign: left.campaign, rules };
    await attempt(host.saveAgain());
  }
  effect(() => {
    const [error, { campaign }] = [host.unsaved.value, host.game.value];
    if (error) holding.refuse(id, { campaign, follows: host.saved.peek().slot.revision }, error);
    else holding.release(id);
  });
  return host;
}

const openings = new Map<string, Promise<HostedSeat>>();

/** A screen and a save may both ask before it is open. */
async function seatOf(id: string) {
  const known = seats.get(id) ?? openings.get(id);
  if (known) return known;
  const opening = hostOf(id).then((host) => seatAt(id, host));
  openings.set(id, opening);
  const seat = await opening.finally(() => openings.delete(id));
  seats.set(id, seat);
  return seat;
}

/** The campaign as this page has it, which may be further on than its slot. */
export const unsavedIn = (id: string) => {
  const host = seats.get(id)?.host;
  return host?.unsaved.peek() ? host.game.peek().campaign : undefined;
};

export const forgetSeat = (id: string) => seats.delete(id);

export async function followOtherTabs({ id, host, reminded }: HostedSeat) {
  // Storage that is failing has no news, and must not shut anyone out of what this page holds.
  const slot = await slotOf(id).catch(() => undefined);
  if (!slot) return;
  reminded.value = Math.max(reminded.peek(), slot.remindedIn);
  await host.follow(slot.revision);
}

export async function openSeat(id: string) {
  const known = seats.get(id);
  if (!known) return seatOf(id);
  await followOtherTabs(known);
  // Nothing stale has been shown, so there is nothing to explain.
  known.host.caution.value = null;
  return known;
}
