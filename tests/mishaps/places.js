// The places where a player has work.
import { expect } from '@playwright/test';
import { stage } from '../browser/fixtures.js';
import { button } from '../browser/sabotage.js';
import { ASH, BO, blues, reds, yard } from '../browser/yard.js';

export const againstComputer = (player, changes) =>
  stage(player, {
    level: yard([['A4'], ['L4']]),
    gangs: [reds(ASH), blues(BO)],
    controllers: ['Player', 'Normal AI'],
    ...changes,
  });

export const round = (page, number) => page.getByRole('heading', { name: new RegExp(`^Round ${number} `) });
export const acting = (player) => player.card.getByRole('heading');
export const date = (page) => page.getByRole('timer', { name: 'Date' });

export async function newGang(page, name) {
  await page.goto('#/gangs');
  await button(page, 'New gang').click();
  await page.getByLabel('Gang name').fill(name);
}

export async function newMap(page, name) {
  await page.goto('#/maps');
  await button(page, /New map/)
    .first()
    .click();
  await page.getByLabel('Map name').fill(name);
}

export const closeNews = (page) =>
  page.addLocatorHandler(page.locator('.news-dialog'), (news) => news.evaluate((dialog) => dialog.close()));

export async function newCampaign(page, query = '') {
  await page.goto(`#/campaigns/quick?seed=1${query}`);
  await expect(date(page)).toContainText('Day 1');
}

export async function plannedCampaign(page) {
  await newCampaign(page);
  await page.getByRole('link', { name: 'Week', exact: true }).click();
  await button(page, /^Suggest/).click();
  await expect(button(page, /^Undo/)).toBeEnabled();
  await closeNews(page);
}

export async function endDay(page, day) {
  await button(page, /^End day/).click();
  await expect(date(page)).toContainText(`Day ${day}`);
}

/** Leaves the day's news open, with a fight to play or resolve. */
export async function trainingDay(page) {
  await newCampaign(page);
  await page.getByRole('link', { name: 'Week', exact: true }).click();
  await button(page, /^Pip, day 1:/).click();
  await button(page, /Train/).first().click();
  await button(page, /^Vex, day 1:/).click();
  await button(page, /^End day/).click();
  await expect(page.getByRole('dialog')).toContainText('Training Day');
}

export async function writeNote(page, text) {
  await button(page, /^Notes/).click();
  await page.getByRole('textbox', { name: 'Note' }).fill(text);
}
