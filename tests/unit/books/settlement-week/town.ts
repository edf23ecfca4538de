// A campaign in which Ann has come to Gelttown, driven with scripted dice.
import { expect } from 'vitest';
import { found } from '../../../../src/campaign/founding';
import { balanceOf, pay, unbalanced } from '../../../../src/campaign/ledger';
import { GELTTOWN } from '../../../../src/campaign/map/routes';
import { fighterOf } from '../../../../src/campaign/members/queries';
import { cloneCampaign } from '../../../../src/campaign/state/campaign';
import { submit } from '../../../../src/campaign/submit';
import { scriptedDice, seededDice } from '../../../../src/rules/dice';
import { campaignRules, usualCharter } from '../../../../src/ruleset/campaignRules';
import { STATS } from '../../support/fighters';

const books = ['settlement-week'];
export const rules = await campaignRules(books);
const FOUNDED = found(rules, { name: 'Test', mode: 'solo', seed: '1', books, gangs: [usualCharter()] });
const OFFER = { name: 'Power sword', lots: [{ ware: { name: 'Power sword', with: [] }, price: 145 }] };

export function town({ bank = 200, stash = [], scars = [], stats = {}, gang: changes = {}, ...sheet } = {}) {
  const campaign = cloneCampaign(FOUNDED);
  const gang = campaign.gangs.find(({ survivors }) => survivors);
  const member = campaign.members.find((each) => each.gang === gang.id);
  const kit = { weapons: ['Autogun', 'Knife'], gear: [], skills: [], armour: null };
  member.sheet = { ...member.sheet, name: 'Ann', profile: undefined, stats: { ...STATS, ...stats }, ...kit, ...sheet };
  Object.assign(member, { place: GELTTOWN, scars });
  const offers = [1, 2, 3, 4].map((number) => ({ ...OFFER, id: `offer ${number}` }));
  const wares = stash.map((name) => ({ name, with: [] }));
  Object.assign(gang, { market: { traders: [member.id], offers, prices: 1 }, stash: wares, noticed: true }, changes);
  pay({ campaign }, null, gang.id, bank - balanceOf({ campaign }, gang.id), 'Test');

  const attempt = (command, dice) =>
    submit({ rules, campaign: { ...game.campaign, dice } }, { gang: gang.id, member: member.id, ...command });
  const game = {
    rules,
    campaign,
    get ann() {
      return game.campaign.members.find(({ id }) => id === member.id);
    },
    get gang() {
      return game.campaign.gangs.find(({ id }) => id === gang.id);
    },
    get bank() {
      return balanceOf(game, gang.id);
    },
    get fighter() {
      return fighterOf(game, game.ann);
    },
    get stash() {
      return game.gang.stash.map(({ name }) => name);
    },
    /** It must be accepted. A list of faces must be used exactly, and a string is a seed. Gives what was told. */
    send(command, faces: number[] | string = []) {
      const before = game.campaign.journal.length;
      const outcome = attempt(command, typeof faces === 'string' ? seededDice(faces) : scriptedDice(faces));
      expect(outcome.refusal).toBeUndefined();
      game.campaign = outcome.campaign;
      const told = game.campaign.journal.slice(before).map(({ text }) => text);
      expect(game.campaign.dice.faces ?? [], told.join('\n')).toEqual([]);
      expect(unbalanced(game.campaign)).toEqual([]);
      return told;
    },
    refusal: (command) => attempt(command, seededDice('any')).refusal,
    row: (table, total, faces) => game.send({ type: 'rollTable', table: `town-${table}`, total }, faces),
    choose(label, faces) {
      const [{ id, options }] = game.campaign.choices;
      return game.send(
        { type: 'choose', choice: id, option: options.findIndex((each) => each.label === label) },
        faces,
      );
    },
    days(count) {
      // The rivals are left out, so that they roll nothing and start no fight.
      for (const rival of game.campaign.members)
        if (rival.gang !== gang.id) rival.absence = { why: 'away', until: 999 };
      return Array.from({ length: count }, () => game.send({ type: 'endDay' }, `day ${game.campaign.day}`)).flat();
    },
  };
  return game;
}
