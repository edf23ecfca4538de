// A campaign's storage in memory, which several hosts can share and a test can break.
import { found } from '../../../../src/campaign/founding';
import type { Campaign } from '../../../../src/campaign/state/campaign';
import { CampaignHost, type Keeping } from '../../../../src/match/campaign/CampaignHost';
import { finished } from '../../../../src/match/campaign/finishing';
import type { BattleRecord } from '../../../../src/replay/record';
import { CORE_RULES, usualCharter } from '../../../../src/ruleset/campaignRules';
import { Overtaken } from '../../../../src/storage/battles';

export const founded = (mode: Campaign['mode']) =>
  found(CORE_RULES, { name: 'Trial', mode, seed: 'kept', books: [], gangs: [usualCharter()] });

export class Shelf implements Keeping {
  readonly battles = new Map<string, BattleRecord>();
  revision = 1;
  full = false;
  dead = false;
  fought = 0;

  constructor(
    public campaign: Campaign,
    private readonly rules = CORE_RULES,
  ) {}

  /** As a page does when it loads. */
  open = () => new CampaignHost(this.stored(), this.rules, this);

  load = async () => this.stored();
  battle = async (id: string) => this.battles.get(id);
  begin = (record: BattleRecord) => this.keep(record);

  async save(campaign: Campaign, last) {
    if (last.slot.revision !== this.revision) throw new Overtaken();
    if (this.full) throw new Error('The disk is full.');
    this.campaign = campaign;
    this.revision++;
    return this.stored();
  }

  async keep(record: BattleRecord, id = `battle${this.battles.size}`) {
    this.battles.set(id, record);
    return id;
  }

  async fightOut(record: BattleRecord) {
    if (this.dead) throw new Error('The computer player stopped working.');
    this.fought++;
    return finished(record);
  }

  private stored = () => ({ campaign: structuredClone(this.campaign), slot: { revision: this.revision } });
}

/** A duel between the first members of two gangs, by their places in the campaign. */
export function duel({ gangs, members }: Campaign, ...places: [number, number]) {
  const ordered = gangs.toSorted((a, b) => Number(b.survivors) - Number(a.survivors));
  const sides = places.map((place) => {
    const gang = ordered[place].id;
    return { gang, members: [members.findLast((member) => member.gang === gang).id] };
  });
  return { type: 'stage', name: 'Duel', scenario: 'skirmish', place: 'grim-town', sides } as const;
}
