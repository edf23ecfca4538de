import type { Traits } from '../../../traits/trait';
import { betweenBattles } from '../../../traits/trait';

export const CAMPAIGN_SKILLS: Traits = {
  'pick-pocketing-skill': betweenBattles(
    'Pick Pocketing',
    'A weekly Dexterity test lifts 15 thrones, or 30 with a Settlement, or loses 10. Each level is +1 to it, and to lifting a key on a contract.',
  ),
  'scout-skill': betweenBattles('Scout', 'Each level is +1 to scout a rival, and to spot an ambush on a contract.'),
  'survival-skill': betweenBattles('Survival', 'Each level is +1 to get up unharmed after ending a battle Down.'),
  'tracking-skill': betweenBattles('Tracking', 'Each level is +1 to track the quarry on a hunting contract.'),
  'bribery-skill': betweenBattles(
    'Bribery',
    'Each level is +1 to the Fellowship test to bribe the watch over a banned weapon.',
  ),
  'diplomacy-skill': betweenBattles(
    'Diplomacy',
    'Each level is +1 to the Fellowship test that adds a quarter to a contract’s fee.',
  ),
  'engineer-skill': betweenBattles(
    'Engineer',
    'A weekly Intelligence test earns 10 thrones, or 20 with a Water Still. Each level is +1.',
  ),
  'fencing-skill': betweenBattles('Fencing', 'Each level gets a tenth more of the price of whatever the gang sells.'),
  'forger-skill': betweenBattles(
    'Forger',
    'Each level is −1 to the watch’s roll to stop the gang, and +1 to forge an order on a contract.',
  ),
  'gambler-skill': betweenBattles(
    'Gambler',
    'A weekly Cool test wins 15 thrones, or 30 with a Gambling Den, or loses 10. Each level is +1.',
  ),
  'geology-skill': betweenBattles(
    'Geology',
    'A weekly Intelligence test earns 10 thrones, or 20 with a Mineral Outcrop. Each level is +1 to it, and to finding ore on a contract.',
  ),
  'instructor-skill': betweenBattles(
    'Instructor',
    'Each level is 1 XP a week for every comrade with less experience, and +1 to drill volunteers on a contract.',
  ),
  'interrogation-skill': betweenBattles('Interrogation', 'Each level is +1 to question a captive.'),
  'investigation-skill': betweenBattles('Investigation', 'Each level is +1 to find a kidnapper on a contract.'),
  'mechanic-skill': betweenBattles(
    'Mechanic',
    'A weekly Dexterity test earns 10 thrones, or 20 with a Workshop. Each level is +1.',
  ),
  'mining-skill': betweenBattles(
    'Mining',
    'A weekly Will Power test earns 10 thrones, or 20 with Mine Workings. Each level is +1.',
  ),
  'strategy-skill': betweenBattles('Strategy', 'Each level is +1 to the groundwork of any contract.'),
  'trade-skill': betweenBattles('Trade', 'Each level is +1 to the roll for whether the Free Trader has something.'),
};
