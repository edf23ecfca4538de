import type { Trait, Traits } from '../../../traits/trait';

const between = (name: string, summary: string): Trait => ({ name, summary, later: 'campaign' });

export const CAMPAIGN_SKILLS: Traits = {
  'pick-pocketing-skill': between(
    'Pick Pocketing',
    'A weekly Dexterity test lifts 15 thrones, or 30 with a Settlement, or loses 10. Each level is +1 to it, and to lifting a key on a contract.',
  ),
  'scout-skill': between('Scout', 'Each level is +1 to scout a rival, and to spot an ambush on a contract.'),
  'survival-skill': between('Survival', 'Each level is +1 to get up unharmed after ending a battle Down.'),
  'tracking-skill': between('Tracking', 'Each level is +1 to track the quarry on a hunting contract.'),
  'bribery-skill': between(
    'Bribery',
    'Each level is +1 to the Fellowship test to bribe the watch over a banned weapon.',
  ),
  'diplomacy-skill': between(
    'Diplomacy',
    'Each level is +1 to the Fellowship test that adds a quarter to a contract’s fee.',
  ),
  'engineer-skill': between(
    'Engineer',
    'A weekly Intelligence test earns 10 thrones, or 20 with a Water Still. Each level is +1.',
  ),
  'fencing-skill': between('Fencing', 'Each level gets a tenth more of the price of whatever the gang sells.'),
  'forger-skill': between(
    'Forger',
    'Each level is −1 to the watch’s roll to stop the gang, and +1 to forge an order on a contract.',
  ),
  'gambler-skill': between(
    'Gambler',
    'A weekly Cool test wins 15 thrones, or 30 with a Gambling Den, or loses 10. Each level is +1.',
  ),
  'geology-skill': between(
    'Geology',
    'A weekly Intelligence test earns 10 thrones, or 20 with a Mineral Outcrop. Each level is +1 to it, and to finding ore on a contract.',
  ),
  'instructor-skill': between(
    'Instructor',
    'Each level is 1 XP a week for every comrade with less experience, and +1 to drill volunteers on a contract.',
  ),
  'interrogation-skill': between('Interrogation', 'Each level is +1 to question a captive.'),
  'investigation-skill': between('Investigation', 'Each level is +1 to find a kidnapper on a contract.'),
  'mechanic-skill': between(
    'Mechanic',
    'A weekly Dexterity test earns 10 thrones, or 20 with a Workshop. Each level is +1.',
  ),
  'mining-skill': between(
    'Mining',
    'A weekly Will Power test earns 10 thrones, or 20 with Mine Workings. Each level is +1.',
  ),
  'strategy-skill': between('Strategy', 'Each level is +1 to the groundwork of any contract.'),
  'trade-skill': between('Trade', 'Each level is +1 to the roll for whether the Free Trader has something.'),
};
