#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { OPPONENTS } from '../ai/opponents';
import { InputError } from '../content/inputError';
import { MUSTER_BUDGETS } from '../gang/muster';
import { campaign } from './campaign';
import { reportCampaign } from './campaignReport';
import { check } from './check/check';
import { LIST_KINDS, list } from './list/list';
import { odds } from './odds';
import { printError } from './output';
import { reportReplay, verifyReplay } from './replay';
import { serve } from './serve';
import { sim } from './sim/sim';
import { workAsThread } from './sim/simJobs';
import { exportMap, importMap } from './tiled';

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
};
const MAX_JOBS = 64;
const AI_IDS = OPPONENTS.map(({ id }) => id).join(', ');
const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const BOOKS = 'rulebooks, separated by commas, with the winner of any clash first';
const PACK = "a GM's own pack of weapons, profiles and gangs; may be given more than once";

const ODDS_EXAMPLE = `
A case:
  { "attacker": { "stats": { "ws": 3, "bs": 4, "s": 3, "t": 3, "w": 1, "i": 3, "a": 1, "ld": 7 } },
    "target": { "stats": { "ws": 3, "bs": 3, "s": 3, "t": 3, "w": 1, "i": 3, "a": 1, "ld": 6 }, "armour": "Mesh armour" },
    "attack": { "kind": "shoot", "weapon": "Lasgun", "mode": "rapid", "range": "long", "cover": "light" } }
For a fight, give each side "weapons", and use { "kind": "melee", "charging": true }.
Either side may have "skills" and "gear". A shot may name a "load", such as "Overcharged" or "Solid slug".
A side may be a profile, with any changes: { "profile": "Giant Rat", "stats": { "t": 3 } }.
A case may name optional rulebooks, as in "books": ["malice"].`;

function program() {
  const ulysses = new Command('ulysses')
    .description(
      'Hive Ulysses, a tactics game of underhive gang fights. With no command, serves the game on this computer.',
    )
    .version(version)
    .option('--port <number>', 'the port to serve on; 0 takes any free one', wholeNumber(0, 65535), 4296)
    .allowExcessArguments()
    .helpCommand(true)
    .action((options, { args: [unknown] }) => {
      if (unknown) throw new InputError(`there is no command called "${unknown}"; see ulysses --help`);
      return serve(options);
    });
  const command = (name: string, description: string, parent = ulysses) =>
    parent.command(name).description(description).allowExcessArguments(false).option('--json', 'print JSON');
  const bookish = (name: string, description: string, books: string) =>
    command(name, description).option('--books <ids>', books).option('--pack <file>', PACK, collect);
  bookish('odds', 'exact odds of a shot or a fight', `${BOOKS}, for each case that has no "books" of its own`)
    .argument('<file>', 'one case, an array of them, or one on each line; - reads standard input')
    .addHelpText('after', ODDS_EXAMPLE)
    .action(odds);
  bookish('sim', 'AI against AI, each seed played from both sides', `${BOOKS}; a gang's own come on with it`)
    .option('--gang <id or file>', 'a gang; give two, or one where the scenario rolls creatures', collect)
    .option('--ai <id>', `${AI_IDS}; give one for both gangs, or one for each (default: normal)`, collect)
    .option(
      '--level <id or file>',
      'the map, or "random" for generated ones (default: the three standard maps in turn)',
    )
    .option('--scenario <id>', 'the kind of fight; see ulysses list scenarios', 'skirmish')
    .option('--conditions <ids>', 'battle conditions, separated by commas; see ulysses list conditions')
    .option(
      '--budget <thrones>',
      'muster each built-in gang afresh for each pair of battles',
      wholeNumber(MUSTER_BUDGETS.least, MUSTER_BUDGETS.most),
    )
    .option('--battles <number>', 'how many to play', wholeNumber(1, 1_000_000), 100)
    .option('--seed <text>', 'the same seed gives the same battles', '1')
    .addOption(
      new Option('--jobs [number]', 'threads to use, or with no number every core; the result is the same for any')
        .preset(String(Math.min(availableParallelism(), MAX_JOBS)))
        .argParser(wholeNumber(1, MAX_JOBS))
        .default(1),
    )
    .option('--save <folder>', 'write each battle there as a replay')
    .action(sim);
  const campaigns = bookish(
    'campaign',
    'a campaign played by the AI, until it is won or lost or the weeks run out',
    'rulebooks, separated by commas (default: settlement-week)',
  )
    .option('--weeks <number>', 'how long it may last', wholeNumber(1, 1000), 30)
    .option('--seed <text>', 'the same seed gives the same campaign', '1')
    .addOption(new Option('--survivors <number>', 'how many it starts with').choices(['3', '6', '9']).default('6'))
    .option('--save <folder>', 'write each battle there as a replay')
    .action(campaign);
  command('report', 'a week of an exported campaign as a forum post', campaigns)
    .argument('<file>', 'the campaign; - reads standard input')
    .option('--format <markup>', 'markdown, bbcode or text', 'text')
    .option('--week <number>', 'which week (default: the one last played)', wholeNumber(1, 1_000_000))
    .option('--for <audience>', 'everyone, gm, or the name of a gang, for only what it knows', 'everyone')
    .option('--no-dice', 'leave out the dice')
    .option('--no-sheets', 'leave out the character sheets')
    // `campaign` has a --json too, and takes it first.
    .action((file, _, self) => reportCampaign(file, self.optsWithGlobals()));
  const replay = ulysses.command('replay').description('verify a replay, or write it up').allowExcessArguments(false);
  const REPLAY = 'the replay, as JSON or as a saved web page; - reads standard input';
  command('verify', "rolls a replay's dice again from its seed, and names the first difference", replay)
    .argument('<file>', REPLAY)
    .action(verifyReplay);
  command('report', 'a battle as a forum post', replay)
    .argument('<file>', REPLAY)
    .option('--format <markup>', 'markdown, bbcode or text', 'text')
    .option('--round <number>', 'one round (default: the whole battle)', wholeNumber(1, 1_000_000))
    .option('--for <audience>', 'everyone, gm, or the name of a gang, for only what it knows', 'everyone')
    .option('--no-dice', 'leave out the dice and modifiers')
    .action(reportReplay);
  bookish(
    'check',
    'reads a forum sheet, a gang, a pack, a level, a Tiled map, a replay or a campaign, and says what it understood',
    'rulebooks whose items a forum sheet or a gang may have, separated by commas',
  )
    .argument('<file>', 'the file; - reads standard input')
    .action(check);
  const tiled = ulysses
    .command('tiled')
    .description('take a level to the Tiled map editor and back')
    .allowExcessArguments(false);
  tiled
    .command('export')
    .description('writes a level as a Tiled map, with its tileset beside it')
    .argument('<level>', 'the id of a built-in level, or a file')
    .argument('<map>', 'the .tmx or .tmj to write')
    .option('--force', 'replace the map if it exists')
    .action(exportMap);
  tiled
    .command('import')
    .description('prints a Tiled map as a level file')
    .argument('<map>', 'the .tmx or .tmj; - reads standard input')
    .action(importMap);
  bookish('list', "the game's content", 'only the core and these rulebooks, separated by commas (default: all)')
    .argument('<kind>', LIST_KINDS.join(', '))
    .showHelpAfterError(`The kinds are ${LIST_KINDS.join(', ')}.`)
    .action(list);
  return ulysses;
}

if (isMainThread) {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', () => process.exit());
  await program()
    .parseAsync()
    .catch((error) => {
      if (!(error instanceof InputError)) throw error;
      printError(error.message);
      process.exitCode = 1;
    });
} else await workAsThread();
