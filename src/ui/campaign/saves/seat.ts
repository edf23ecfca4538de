// A campaign's host, as its screens use it.
import { type Signal, signal } from '@preact/signals';
import { useContext } from 'preact/hooks';
import { submit } from '../../../campaign/submit';
import { CampaignHost } from '../../../match/campaign/CampaignHost';
import { keepingOf } from '../../../match/campaign/keeping';
import { campaignRules } from '../../../ruleset/campaignRules';
import { Overtaken } from '../../../storage/battles';
import { slotOf } from '../../../storage/campaignShelves';
import { loadCampaign } from '../../../storage/campaigns';
import { battleAddress } from '../../address';
import { tell } from '../../common/Toast';
import { CampaignContext, type CampaignSeat, campaignAddress } from '../context';
import { ownGangIn } from './ownGang';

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

addEventListener(
  'beforeunload',
  (event) => [...seats.values()].some(({ host }) => host.unsaved.peek()) && event.preventDefault(),
);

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
  if (known) {
    await followOtherTabs(known);
    // Nothing stale has been shown, so there is nothing to explain.
    known.host.caution.value = null;
    return known;
  }
  const saved = await loadCampaign(id);
  const { books, packs } = saved.campaign;
  const seat = seatAt(id, new CampaignHost(saved, await campaignRules(books, packs), keepingOf(id)));
  seats.set(id, seat);
  return seat;
}
