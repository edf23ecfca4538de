// A pasted game, with what its reader has corrected.
import { batch, computed, signal } from '@preact/signals';
import { type Share, scarredStats } from '../../../campaign/gangs/shares';
import { type Career, type GamePost, playersAmong, readGame } from '../../../campaign/pasting/readGame';
import type { GangFile } from '../../../content/gang';
import type { Reading } from '../../../gang/sheets/readSheets';
import { withPasted } from '../../gangs/model/recruits';
import { Pasting } from '../../gangs/paste/Pasting';
import { rulesForSheets } from './books';
import type { Estate } from './Holdings';
import { withInjuryNotes } from './shares';

/** A correction stands until the text that it corrected is read differently. */
type Corrections<Value> = ReadonlyMap<string, Value>;
const NO_CAREER: Career = { player: '', scars: [], doubts: [] };

export class GamePasting extends Pasting<GamePost> {
  /** The sheets' stats are as they would be unhurt. */
  readonly unhurt = signal(false);
  private readonly careers = signal<Corrections<Career>>(new Map());
  private readonly estates = signal<Corrections<Estate>>(new Map());

  readonly estate = computed((): Estate => {
    const { bank, territories } = this.post.value.gang;
    return this.estates.value.get(JSON.stringify(this.post.value.gang)) ?? { bank, territories };
  });
  readonly players = computed(() =>
    playersAmong(this.wanted.value.map((reading, place) => ({ ...this.careerOf(reading), place }))),
  );

  constructor() {
    super((text, answers) => readGame(rulesForSheets(), text, answers));
  }

  override get given() {
    const { unhurt, careers, estates } = this;
    return { ...super.given, unhurt, careers, estates };
  }

  private asRead({ key }: Reading) {
    const career = this.post.value.careers.get(key) ?? NO_CAREER;
    return { career, mark: key + JSON.stringify(career) };
  }

  careerOf(reading: Reading) {
    const { career, mark } = this.asRead(reading);
    return this.careers.value.get(mark) ?? career;
  }

  correct(reading: Reading, change: Partial<Career>) {
    this.careers.value = new Map(this.careers.value).set(this.asRead(reading).mark, {
      ...this.careerOf(reading),
      ...change,
    });
  }

  hold(estate: Estate) {
    this.estates.value = new Map(this.estates.value).set(JSON.stringify(this.post.value.gang), estate);
  }

  /** A share for each player, dressed for the gang that they join. It has a purse only if one was given. */
  shares(gang: GangFile, seed: string): Share[] {
    const dressed = withPasted(gang, this.fighters.value, seed).slice(gang.fighters.length);
    return this.players.value.map(({ name, purse, careers }) => ({
      name,
      purse,
      fighters: careers.map(({ place, scars, doubts }) => {
        const sheet = withInjuryNotes(dressed[place], doubts);
        const stats = this.unhurt.value ? scarredStats({ rules: rulesForSheets() }, { sheet, scars }) : sheet.stats;
        return { sheet: { ...sheet, stats }, scars };
      }),
    }));
  }

  override clear() {
    batch(() => {
      super.clear();
      this.unhurt.value = false;
      this.careers.value = new Map();
      this.estates.value = new Map();
    });
  }
}
