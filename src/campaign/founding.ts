import { within } from '../content/inputError';
import { type Livery, liverySchema } from '../content/look';
import { nameKey } from '../content/names';
import { nameSchema, parse } from '../content/parse';
import { openDice, seededDice } from '../rules/dice';
import { steward } from './computer/steward';
import { addPlayer } from './gangs/players';
import { bringShare, type Share } from './gangs/shares';
import { announce } from './journal';
import { pay } from './ledger';
import { placeOf } from './map/routes';
import { addTerritory } from './map/territories';
import { drawRecruit, enrol, heaviesIn, sheetOfRecruit } from './members/recruits';
import type { CampaignRules, Rival } from './rules';
import { CAMPAIGN_FORMAT, CAMPAIGN_VERSION, type Campaign, MOST_PACKS } from './state/campaign';
import type { Gang } from './state/gang';
import { type Game, insist, newId, type Step } from './step';
import { tidy } from './tidy';

const SURVIVORS_STOCK = 'crimson-vipers';
export const MOST_GANGS = 6;
export const MOST_SHARES = 12;
const RIVAL_HEAVIES = 2;

export interface Charter {
  name: string;
  livery: Livery;
  /** The settlement that its first territory is in. */
  home: string;
  /** In a solo campaign these are all the player's. */
  shares: Share[];
  /** For a game already under way. The first territory is its base. Without any, it has one Drinking Hole. */
  territories?: { kind: string; place?: string }[];
  bank?: number;
  noticed?: boolean;
}

export interface Founding {
  name: string;
  mode: Campaign['mode'];
  seed: string;
  books: string[];
  packs?: Campaign['packs'];
  /** The house rule of 300 thrones in all for each share. */
  pooled?: boolean;
  /** The computer plays the survivors too. */
  unattended?: boolean;
  gangs: Charter[];
}

/** Where survivors may set up: free settlements that no rival has for its base. */
export const homesOpen = ({ rules }: Pick<Game, 'rules'>) =>
  rules.sector.places.filter(
    ({ id, region }) => region === 'free' && !rules.rivals.some(({ territories }) => territories[0][1] === id),
  );

function addGang(step: Step, given: Pick<Gang, 'id' | 'name' | 'livery' | 'stock' | 'home'> & Partial<Gang>) {
  const gang: Gang = {
    survivors: false,
    computer: true,
    base: null,
    stash: [],
    restocks: true,
    market: null,
    heat: 0,
    noticed: true,
    outlaw: false,
    bounty: null,
    grudges: {},
    knows: [],
    sightings: {},
    lead: null,
    fallen: false,
    tallies: {},
    ...given,
  };
  step.campaign.gangs.push(gang);
  return gang;
}

function addRival(step: Step, { id, fighters, bank, territories, grudges, bounty }: Rival) {
  const { name, livery, personality, recruits, wardrobe } = step.rules.stockOf(id);
  const standing = { grudges, outlaw: Boolean(bounty), bounty: bounty ?? null, ...(personality && { personality }) };
  const gang = addGang(step, { id, name, livery, stock: id, home: territories[0][1], ...standing });
  for (const [kind, place] of territories) addTerritory(step, gang, kind, place);
  pay(step, null, id, bank, 'Opening balance');
  const chief = recruits.find(({ profile }) => profile.leads) ?? recruits[0];
  const sheet = { ...sheetOfRecruit(step, gang, chief), leader: true, look: chief.profile.look ?? wardrobe.leader };
  const leader = enrol(step, gang, sheet);
  for (let count = 1; count < fighters; count++) {
    const recruit = drawRecruit(step, id, chief.cost, heaviesIn(step, gang) < RIVAL_HEAVIES);
    if (recruit) enrol(step, gang, sheetOfRecruit(step, gang, recruit));
  }
  step.campaign.nemesis ||= leader.id;
}

export function addSurvivors(
  step: Step,
  charter: Charter,
  { pooled, unattended }: Pick<Founding, 'pooled' | 'unattended'>,
) {
  const { campaign, rules } = step;
  const name = within('The gang’s name', () => parse(nameSchema, charter.name));
  const { id: home, room, name: town } = placeOf(step, charter.home);
  const { shares, bank = 0, noticed = false } = charter;
  insist(
    !campaign.gangs.some((gang) => nameKey(gang.name) === nameKey(name)),
    `There is already a gang called ${name}.`,
  );
  insist(
    campaign.gangs.filter(({ survivors }) => survivors).length < MOST_GANGS,
    `There may be ${MOST_GANGS} players’ gangs.`,
  );
  insist(room, `No gang may have a base in ${town}.`);
  insist(shares.length && shares.length <= MOST_SHARES, `${name}: a gang has 1 to ${MOST_SHARES} players.`);
  insist(Number.isInteger(bank) && bank >= 0, `${name}: the bank must be a whole number of thrones.`);
  const gang = addGang(step, {
    id: newId(step, 'g'),
    name,
    livery: parse(liverySchema, charter.livery),
    stock: SURVIVORS_STOCK,
    home,
    survivors: true,
    computer: Boolean(unattended),
    noticed,
    grudges: { [rules.rivals[0].id]: 6 },
  });
  const territories = charter.territories?.length ? charter.territories : [{ kind: 'drinking-hole' }];
  for (const { kind, place = home } of territories) addTerritory(step, gang, kind, placeOf(step, place).id);
  pay(step, null, gang.id, bank, 'Opening balance');
  const soloist = campaign.mode === 'solo' && !unattended ? addPlayer(step, gang.id, 'You').id : null;
  for (const share of shares) {
    const player = campaign.mode === 'gm' && !unattended ? addPlayer(step, gang.id, share.name).id : null;
    const left = within(share.name, () => bringShare(step, gang.id, share, player ?? soloist, pooled));
    insist(Number.isInteger(left) && left >= 0, `${share.name}: a purse must be a whole number of thrones.`);
    pay(step, null, player ?? gang.id, left, 'Pocket change');
  }
}

/** Throws an InputError that says what is wrong with the gangs. */
export function found(rules: CampaignRules, founding: Founding): Campaign {
  const { mode, seed, books, packs = [] } = founding;
  insist(packs.length <= MOST_PACKS, `A campaign may have ${MOST_PACKS} packs.`);
  const campaign: Campaign = {
    format: CAMPAIGN_FORMAT,
    version: CAMPAIGN_VERSION,
    name: within('The campaign’s name', () => parse(nameSchema, founding.name)),
    mode,
    books,
    ...(packs.length > 0 && { packs }),
    seed,
    dice: seededDice(`campaign/${seed}`),
    day: 0,
    nextId: 1,
    holdRolls: false,
    nemesis: '',
    ending: null,
    gangs: [],
    players: [],
    members: [],
    territories: [],
    accounts: {},
    choices: [],
    plans: [],
    fights: [],
    journal: [],
    ledger: [],
    aftermaths: [],
  };
  const step = { campaign, rules, dice: openDice(campaign.dice) };
  insist(
    founding.gangs.length && (mode === 'gm' || founding.gangs.length === 1),
    'A solo campaign has one gang, and a GM’s at least one.',
  );
  for (const rival of rules.rivals) addRival(step, rival);
  for (const charter of founding.gangs) addSurvivors(step, charter, founding);
  announce(step, 'The hab stack has fallen, and Double-tap Trix with it. Stavos Grimm believes that no Viper lived.');
  tidy(step);
  steward(step);
  return { ...campaign, dice: step.dice.state() };
}
