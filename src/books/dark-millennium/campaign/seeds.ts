// The book's eight adventures, brought down into the underhive.
import type { Effect } from '../../../campaign/state/effect';
import type { Talent } from './talents';

export interface Contract {
  id: string;
  name: string;
  patron: string;
  pitch: string;
  scenario: string;
  place: string;
  night?: boolean;
  enemy: string;
  /** Profiles. The first comes once, if the party is a match for it, and the rest by turns. */
  chief?: string;
  ranks: string[];
  /** What they are worth, as a share of the party. */
  odds: number;
  /** The fee, as a share of what they are worth. */
  rate: number;
  /** Passing it leaves the enemy short. Both upshots follow a fighter's name. */
  groundwork: Talent & { passed: string; failed: string };
  /** What else comes of winning. */
  catch?: string;
  won: Effect[];
}

const note = (text: string): Effect => ({ do: 'note', text, tone: 'good' });

export const CONTRACTS: Contract[] = [
  {
    id: 'brother',
    name: 'The lady’s brother',
    patron: 'A woman in spire silks',
    pitch:
      'Her brother was about to turn informer, and now his old friends have him in a cage. The watch say that she is no lady, and no sister either.',
    scenario: 'rescue',
    place: 'scumtown',
    enemy: 'Kidnappers',
    chief: 'shadow-gorgons-ganger-champion',
    ranks: ['shadow-gorgons-ganger', 'shadow-gorgons-juvie'],
    odds: 0.5,
    rate: 0.12,
    groundwork: {
      score: 'int',
      skill: 'investigation',
      passed: 'learns when the jailers go drinking.',
      failed: 'asks all over town, and learns nothing.',
    },
    catch: 'She also knows where a rival keeps a territory.',
    won: [note('The two of them leave by the back way, arguing about shares.'), { do: 'uncover' }],
  },
  {
    id: 'beasts',
    name: 'Beasts for the faithful',
    patron: 'A scout with no truck',
    pitch:
      'A congregation wants some rare animals, and he has not asked what for. The Guild has impounded his truck, so somebody else must fetch them.',
    scenario: 'wasteland-encounter',
    place: 'farville',
    enemy: 'The quarry',
    chief: 'exodite-dragon',
    ranks: ['ripperjack', 'milliasaur'],
    odds: 0.55,
    rate: 0.12,
    groundwork: {
      score: 'int',
      skill: 'tracking',
      passed: 'follows the spoor, and cuts some off from the pack.',
      failed: 'loses the trail, and the whole pack finds the party.',
    },
    won: [note('The congregation takes delivery after dark, singing.')],
  },
  {
    id: 'barge',
    name: 'The noble’s barge',
    patron: 'A ragged old pathfinder',
    pitch:
      'A noble is touring the sump by pleasure barge. Get aboard as it leaves the quay, and come away with anything that the family will pay to have back.',
    scenario: 'raid',
    place: 'sludge-harbour',
    enemy: 'Household guard',
    chief: 'guild-bodyguard',
    ranks: ['guild-soldier'],
    odds: 0.65,
    rate: 0.18,
    groundwork: {
      score: 'cl',
      skill: 'strategy',
      passed: 'times it for when half of the watch are ashore.',
      failed: 'gives the signal too soon.',
    },
    catch: 'It will be talked of, so the gang is noticed.',
    won: [note('The family pays by return, and asks for a receipt.'), { do: 'noticed' }],
  },
  {
    id: 'notes',
    name: 'The scholar’s notes',
    patron: 'A scholar with a broken door',
    pitch:
      'Forty years of work on the hive’s history have been stolen. He is sure that a rich collector has them, and that the collector keeps odd company.',
    scenario: 'raid',
    place: 'solstar',
    night: true,
    enemy: 'The collector’s circle',
    chief: 'chaos-magus',
    ranks: ['chaos-cultist', 'chaos-acolyte', 'chaos-cultist', 'chaos-icon-bearer'],
    odds: 0.7,
    rate: 0.09,
    groundwork: {
      score: 'dex',
      skill: 'pick-pocketing',
      passed: 'lifts a key, and locks some of them in the cellar.',
      failed: 'comes away with a handkerchief.',
    },
    catch: 'One page is a map.',
    won: [
      note('The scholar counts the pages twice, and weeps.'),
      { do: 'stow', ware: { name: 'Ratskin map', found: true } },
    ],
  },
  {
    id: 'escort',
    name: 'No trouble at all',
    patron: 'A smiling Free Trader',
    pitch:
      'He is making his round of the settlements, and expects a quiet trip. It is only that he once sold some strangers a map, and they have long memories.',
    scenario: 'wasteland-encounter',
    place: 'grim-town',
    enemy: 'Old customers',
    chief: 'ranger-leader',
    ranks: ['eldar-ranger', 'exodite'],
    odds: 0.45,
    rate: 0.14,
    groundwork: {
      score: 'int',
      skill: 'scout',
      passed: 'spots the ambush, and leads the carts round part of it.',
      failed: 'sees nothing until the first shot.',
    },
    catch: 'He tips in kind, from the rare trade table.',
    won: [
      note('The trader climbs out from under a cart, and says that he never doubted.'),
      { do: 'roll', table: 'rare-trade' },
    ],
  },
  {
    id: 'ore',
    name: 'Ore for the engine',
    patron: 'A man who does not blink',
    pitch:
      'He needs a rare ore from a warren of horned things. Pressed, he says that his friends are building something under Gelttown, and that Gelttown will pay them not to start it.',
    scenario: 'raid',
    place: 'martyr-town',
    enemy: 'The warren',
    chief: 'beastman-champion',
    ranks: ['beastman'],
    odds: 0.55,
    rate: 0.2,
    groundwork: {
      score: 'int',
      skill: 'geology',
      passed: 'reads the rock, and finds an unwatched gallery.',
      failed: 'digs straight into the sleeping quarters.',
    },
    catch: 'The Guild may trace the ore: a fighter tests Leadership, or the gang is outlawed.',
    won: [
      note('He pays in new coin, and advises against visiting Gelttown next year.'),
      { do: 'one', effects: [{ do: 'test', stat: 'ld', fail: [{ do: 'outlaw' }] }] },
    ],
  },
  {
    id: 'deserter',
    name: 'The deserter',
    patron: 'A note wrapped round a bolt',
    pitch:
      'A young trooper has had enough of the Guild’s army, and said so. She is in the guardhouse until somebody lets her out.',
    scenario: 'rescue',
    place: 'little-gelt',
    night: true,
    enemy: 'Provosts',
    chief: 'guild-sergeant',
    ranks: ['guild-soldier'],
    odds: 0.55,
    rate: 0.07,
    groundwork: {
      score: 'dex',
      skill: 'forger',
      passed: 'forges an order that sends some of the guard away.',
      failed: 'forges an order, and misspells the captain.',
    },
    catch: 'She joins the gang, with her lasgun.',
    won: [{ do: 'deserter' }],
  },
  {
    id: 'guerrillas',
    name: 'Drilling the rising',
    patron: 'Three people who give no names',
    pitch:
      'They have two hundred volunteers, a plan to throw out the Guild, and nobody who has been shot at. Show them how it is done, on a nest of vermin.',
    scenario: 'training-day',
    place: 'scrapton',
    enemy: 'Vermin',
    ranks: ['giant-rat', 'wolf-spider', 'plague-zombie'],
    odds: 0.5,
    rate: 0.08,
    groundwork: {
      score: 'fel',
      skill: 'instructor',
      passed: 'has the volunteers clear part of the nest themselves.',
      failed: 'loses the volunteers at the first squeak.',
    },
    catch: 'Teaching is worth D6 XP to each of the party.',
    won: [
      note('The volunteers march off, nearly in step.'),
      { do: 'each', effects: [{ do: 'experience', amount: 'D6' }] },
    ],
  },
];
