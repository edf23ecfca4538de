// All that a campaign's screens know of it.
import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game } from '../../campaign/step';
import type { CoreCommand } from '../../campaign/submit';

export interface CampaignSeat {
  /** Its save slot. */
  id: string;
  game: ReadonlySignal<Game>;
  /** The gang whose affairs are on screen. A GM may change it to any. */
  gang: Signal<string>;
  /** What is keeping it, such as a battle that is being resolved. */
  busy: ReadonlySignal<string | null>;
  /** Saves, and resolves any fights that need no person. It shows a refusal, and says whether the command was taken. */
  send<Command extends { type: string } = CoreCommand>(command: NoInfer<Command>): Promise<boolean>;
  /** The refusal that a command would meet. */
  whyNot<Command extends { type: string } = CoreCommand>(command: NoInfer<Command>): string | undefined;
  /** Ends days until something needs a person or is worth their notice, or a new week begins. */
  skip(): Promise<void>;
  /** Opens a fight's battle, or goes back to the one that was begun. */
  play(fight: string): Promise<void>;
  /** Has the computer fight it, or finish it, and then shows the aftermath. */
  resolve(fight: string): Promise<void>;
  /** Takes back the latest command. A solo player cannot take back dice. */
  undo(): Promise<void>;
  whyNotUndo: ReadonlySignal<string | undefined>;
}

export const CampaignContext = createContext<CampaignSeat | null>(null);

export function useCampaign() {
  const seat = useContext(CampaignContext) as CampaignSeat;
  const game = seat.game.value;
  return { seat, game, campaign: game.campaign, gangId: seat.gang.value };
}

export const CAMPAIGNS = '#/campaigns';
export const NEW_CAMPAIGN = `${CAMPAIGNS}/new`;

export type CampaignTab = 'map' | 'week' | 'gang' | 'market' | 'rivals' | 'ledger' | 'journal' | 'aftermath' | 'gm';

/** `focus` is what the tab opens on: a place, a member, a shop or a fight. */
export const campaignAddress = (id: string, tab?: CampaignTab, focus?: string) =>
  `#/campaign/${id}${tab ? `?tab=${tab}${focus ? `&focus=${focus}` : ''}` : ''}`;
