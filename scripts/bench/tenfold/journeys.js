// Every screen, as a player with the data of one scale meets it. Each journey begins with empty storage.
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');
const SETTLED = '.hud[aria-busy="false"]';
const fightOf = ({ board, cells }) => `${board.fighters} a side, ${cells}`;

const closeDialog = (visit) => visit.pass(visit.pressing('Escape'), 'body:not(:has(dialog[open]))');

async function importBattle(visit, path) {
  await visit.pass(visit.going('#/battles'), '.library-bar');
  await visit.pass(visit.picking(path), '.saved-battle');
  return (await visit.page.getByRole('link', { name: /^Watch/ }).getAttribute('href')).split('/').at(-1);
}

async function library(visit, files, { replays }) {
  const size = `${replays} replays`;
  await visit.pass(visit.going('#/battles'), '.library-bar');
  await visit.job('Library: import them all', size, visit.picking(files.replays), ['.toast', 'Imported']);
  await visit.time('Title screen', size, visit.going('#/'), '.title a');
  await visit.time('Library', size, visit.going('#/battles'), '.saved-battle');
  await visit.time('Library: search', size, await visit.pasting(/^Search/, 'fang'), ['.library-bar', 'match']);
  await visit.time('Library: delete one', size, await visit.clicking(/^Delete/), '.saved-battle.deleted');
  await visit.time('Settings', size, visit.going('#/settings'), ['h1', 'Settings']);
  await visit.time('Drills', size, visit.going('#/drills'), ['h1', 'Drills']);
}

async function replay(visit, files, scale) {
  const size = fightOf(scale);
  const id = await importBattle(visit, files['replay.json']);
  await visit.job('Replay: open, and paint the board', size, visit.going(`#/replay/${id}`), SETTLED);
  await visit.time('Replay: go to the end', size, visit.pressing('End'), SETTLED);
  await visit.time('Replay: back a round', size, visit.pressing('ArrowUp'), SETTLED);
  await visit.time('Replay: verify', size, await visit.clicking('Verify'), '.finding.sound');
  await closeDialog(visit);
  await visit.time('Replay: report', size, await visit.clicking('Publish'), ['.report', 'characters']);
  await visit.time('Replay: whole report', size, await visit.clicking(/^Whole/), ['.report', 'characters']);
  await closeDialog(visit);
  await visit.time('Replay: link', size, await visit.clicking('Share'), ['.replay-share textarea', '#/watch/']);
  await visit.time('Replay: web page', size, await visit.saving('Save a web page'), 'body');
  await closeDialog(visit);
  await visit.job('Debrief: open, and paint the board', size, visit.going(`#/battle/${id}`), '.after-battle');
  await visit.time('Debrief: who did what', size, await visit.clicking('Who did what'), 'table.deeds');
  await visit.time('Debrief: luck', size, await visit.clicking('Luck'), '.luck');
  await visit.job('Debrief: the coach’s review', size, await visit.clicking('Coach'), '.review');
}

async function desk(visit, files, scale) {
  const orders = `${2 * scale.board.fighters} orders`;
  const id = await importBattle(visit, files['round.json']);
  await visit.pass(visit.going(`#/battle/${id}`), SETTLED);
  await visit.time('Desk', fightOf(scale), visit.pressing('k'), '.leaf.orders');
  const posting = await visit.pasting('Posted orders', read(files['posts.txt']));
  await visit.time('Desk: paste orders', orders, posting, '.tag-end.posted');
  const resolving = await visit.clicking(/^Resolve round/);
  await visit.job(
    'Desk: resolve the round',
    orders,
    resolving,
    `body:has(${SETTLED}) .orders:not(:has(.posted, .done))`,
  );
  await visit.time('Desk: fighters', fightOf(scale), await visit.clicking('Fighters', 'tab'), '.dossier');
  await visit.pass(await visit.clicking(/^Add a fighter/), '.newcomer');
  await visit.pass(await visit.clicking('A sheet'), '.dossier textarea');
  const pasting = await visit.pasting('Character sheet', read(files['sheets.txt']));
  await visit.time('Desk: paste sheets', `${scale.board.fighters} fighters`, pasting, '.newcomer');
  await visit.time('Simulator', fightOf(scale), visit.going(`#/fairness/${id}`), '.controls progress');
}

const TABS = ['Week', 'Gang', 'Market', 'Rivals', 'Ledger', 'Journal', 'Battles', 'Map'];
const GM_DESKS = ['Players', 'Rivals’ moves', 'Stage a battle', 'Tables', 'Edit', 'Narrate and log'];

async function campaign(visit, files, { weeks }) {
  const [size, { page }] = [`${weeks} weeks`, visit];
  const turnTo = async (name, work, sign = ['a[aria-current="page"]', name]) =>
    visit.time(`Campaign: ${work}`, size, await visit.clicking(new RegExp(`^${name}`), 'link'), sign);
  await visit.pass(visit.going('#/campaigns'), '.campaigns-bar');
  await visit.job('Campaign: import with replays', size, visit.picking(files['campaign.json']), '.campaign-card');
  await page.goto('about:blank');
  await page.goBack();
  await visit.pass(visit.going('#/settings'), ['h1', 'Settings']);
  await visit.time('Campaigns', size, visit.going('#/campaigns'), '.campaign-card a');
  const address = await page.locator('.campaign-card a').first().getAttribute('href');
  await visit.time('Campaign', size, visit.going(address), '.sector-tab');
  for (const tab of TABS) await turnTo(tab, tab);
  await turnTo('GM', 'weekly report', ['.report', 'characters']);
  for (const name of GM_DESKS) await turnTo(name, `GM’s ${name}`);
  await visit.time('Campaign: the fallen', size, visit.going(`${address}?tab=gang&focus=fallen`), ['h2', 'The fallen']);
  await visit.time(
    'Campaign: stash',
    size,
    visit.going(`${address}?tab=gang&focus=stash`),
    '.room[aria-label="Stash"]',
  );
  await visit.pass(visit.going(`${address}?tab=journal`), '.journal-tab');
  const searching = await visit.pasting('Search the journal', 'no such words');
  await visit.time('Campaign: search the journal', size, searching, ['.journal-tab', 'Nothing in the journal']);
  await visit.pass(await visit.clicking('Saved'), '.export-form');
  await visit.job('Campaign: export with replays', size, await visit.saving('Export to a file'), 'body');
  await visit.pass(await visit.clicking('With its replays', 'switch'), 'body');
  await visit.time('Campaign: export', size, await visit.saving('Export to a file'), 'body');
  await closeDialog(visit);
  await visit.pass(visit.going(`${address}?tab=week`), '.week-tab');
  const undoable = '[aria-label="Undo"]:not([aria-disabled="true"])';
  await visit.time('Campaign: plan a week and save', size, await visit.clicking(/^Suggest/), undoable);
  await visit.time('Campaign: end a day and save', size, await visit.clicking('End day'), ['[role="timer"]', 'Day 2']);
}

async function builder(visit, files, { board }) {
  const size = `${board.fighters} fighters`;
  await visit.pass(visit.going('#/gangs'), '.founding');
  await visit.pass(await visit.clicking('New gang'), '.first-hire');
  await visit.pass(await visit.clicking('Paste a sheet'), '.paste');
  await visit.time(
    'Builder: paste sheets',
    size,
    await visit.pasting('Forum post', read(files['sheets.txt'])),
    '.paste-card',
  );
  await visit.time('Builder: add them', size, await visit.clicking(/^Add \d+/), '.bench');
  await visit.time('Builder: buy', size, await visit.clicking(/^Buy/), '.bench');
  await visit.time(
    'Builder: compare',
    size,
    await visit.clicking('Compare', 'tab'),
    '[role="tabpanel"][aria-label="Compare"]',
  );
  await visit.time('Builder: share', size, await visit.clicking(/^Share/), ['dialog textarea', '?link=']);
  const { hash } = new URL(visit.page.url());
  await visit.time('Cards', size, visit.going(`${hash}?cards`), '.fighter-sheet');
  await visit.time('Builder', size, visit.going(hash), '.bench');
  await visit.time('Set-up with the gang', size, visit.going(hash.replace('gangs/', 'setup?gang=')), '.map-picker');
}

async function shelves(visit, files, { gangs, maps, entries }) {
  const [{ page }, pack] = [visit, `Pack of ${4 * entries}`];
  await visit.pass(visit.going('#/gangs'), '.founding');
  await visit.job('Gangs: import them all', `${gangs} gangs`, visit.picking(files.gangs), ['.toast', 'Added']);
  await visit.time('Gangs: load a pack', pack, visit.picking(files['pack.json']), ['.pack-tile', 'Surplus']);
  await page.evaluate((texts) => {
    for (const [id, text] of texts.entries()) localStorage.setItem(`hive-ulysses-map:${id}`, `${Date.now()} ${text}`);
  }, files.maps.map(read));
  await visit.time('Maps', `${maps} maps`, visit.going('#/maps'), '.map-tile footer');
  await visit.time('Gangs', `${gangs} gangs`, visit.going('#/gangs'), '.gang-tile footer');
  await visit.time('Gangs: delete one', `${gangs} gangs`, await visit.clicking(/^Delete/), '.gang-tile.deleted');
  await visit.time('Set-up', `${gangs} gangs, ${maps} maps`, visit.going('#/setup'), ['option', 'Gang 2']);
  await visit.time('New campaign', `${gangs} gangs`, visit.going('#/campaigns/new'), 'main button');
  await visit.time('Odds calculator', pack, visit.going('#/odds'), ['main', '%']);
  await visit.time('Rules', pack, visit.going('#/rules'), ['h2', 'The game in two minutes']);
}

async function editor(visit, files, { cells: size }) {
  await visit.pass(visit.going('#/maps'), '.new-map');
  await visit.time('Editor: open a Tiled map', size, visit.picking(files['level.tmx']), '.drawing-board');
  await visit.pass(visit.going('#/maps'), '.new-map');
  await visit.time('Editor: open a level', size, visit.picking(files['level.json']), '.drawing-board');
  await visit.pass(await visit.clicking(/^Wall/), '.drawing-board');
  const undoable = '.undoing button:first-child:enabled';
  await visit.time('Editor: draw', size, await visit.clicking(/./, 'application'), undoable);
  await visit.time('Editor: undo', size, visit.pressing('ControlOrMeta+z'), '.undoing button:last-child:enabled');
  await visit.time('Editor: turn the view', size, await visit.clicking(/^Turn/), '.drawing-board');
  await visit.pass(await visit.clicking('Export'), '.map-export');
  await visit.time('Editor: export for Tiled', size, await visit.saving('Map as .tmx'), 'body');
}

export const JOURNEYS = { library, replay, desk, campaign, builder, shelves, editor };
