import type { Trait, Traits } from '../../../traits/trait';

const between = (name: string, summary: string): Trait => ({ name, summary, later: 'campaign' });

export const CAMPAIGN_SKILLS: Traits = {
  'pick-pocketing-skill': between('Pick Pocketing', 'Each level is +1 to lift a purse.'),
  'scout-skill': between('Scout', 'Each level is +1 to scout out ground.'),
  'survival-skill': between('Survival', 'Each level is +1 to live off the land.'),
  'tracking-skill': between('Tracking', 'Each level is +1 to follow a trail.'),
  'bribery-skill': between('Bribery', 'Each level is +1 to bribe an official.'),
  'diplomacy-skill': between('Diplomacy', 'Each level is +1 to talk terms.'),
  'engineer-skill': between('Engineer', 'Each level is +1 to tend great machines.'),
  'fencing-skill': between('Fencing', 'Each level is +1 to sell stolen goods.'),
  'forger-skill': between('Forger', 'Each level is +1 to forge papers.'),
  'gambler-skill': between('Gambler', 'Each level is +1 to win at the tables.'),
  'geology-skill': between('Geology', 'Each level is +1 to judge rock and ore.'),
  'instructor-skill': between('Instructor', 'Each level is +1 to train a comrade.'),
  'interrogation-skill': between('Interrogation', 'Each level is +1 to question a captive.'),
  'investigation-skill': between('Investigation', 'Each level is +1 to find something out.'),
  'mechanic-skill': between('Mechanic', 'Each level is +1 to mend kit.'),
  'mining-skill': between('Mining', 'Each level is +1 to work a mine.'),
  'strategy-skill': between('Strategy', 'Each level is +1 to plan a war.'),
  'trade-skill': between('Trade', 'Each level is +1 to strike a bargain.'),
};
