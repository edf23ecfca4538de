import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';

/** A new campaign, just after a won fight that has left Vex two advances and Pip an injury to accept. */
function afterAFight(file) {
  const { gangs, members } = file;
  const [own, foe] = [gangs.at(-1), gangs[0]];
  const [vex, pip] = ['Vex', 'Pip'].map((name) => members.findLast(({ sheet }) => sheet.name === name));
  const veteran = ({ id, sheet }, side, state, earned = []) => ({
    member: id,
    name: sheet.name,
    side,
    state,
    before: sheet.experience,
    earned,
  });
  const choice = (member, prompt, options) => ({
    id: prompt,
    day: 0,
    scope: { gang: own.id, member: member.id, fight: 'f' },
    prompt,
    options,
  });
  const stats = ['WS', 'BS', 'S', 'T'].map((label) => ({
    label,
    effects: [{ do: 'raise', stats: [label.toLowerCase()] }, { do: 'rollSkill' }],
  }));
  const keep = { label: 'Keep it', effects: [{ do: 'row', table: 'serious-injury', total: 25 }] };
  const aftermath = {
    ...{ fight: 'f', day: 0, name: 'Skirmish', place: own.home, winner: 0, rounds: 4 },
    sides: [own, foe].map(({ id, name }) => ({ gang: id, name })),
    veterans: [
      veteran(vex, 0, 'standing', [{ why: 'Led it', points: 20 }]),
      veteran(pip, 0, 'out'),
      veteran(members[1], 1, 'out'),
    ],
  };
  const choices = [
    choice(vex, 'Which stat?', stats),
    choice(pip, 'Keep the wound?', [keep, { label: 'Shrug it off' }]),
  ];
  return { ...file, name: 'Bloodied', aftermaths: [aftermath], choices };
}

test('an aftermath’s choices are answered in place, or left to the computer', async ({ player: { page } }) => {
  const button = (name) => page.getByRole('button', { name });
  await page.goto('#/campaigns/quick?seed=aftermath');
  await button('Saved').click();
  const downloading = page.waitForEvent('download');
  await button('Export to a file').click();
  const buffer = Buffer.from(JSON.stringify(afterAFight(JSON.parse(readFileSync(await (await downloading).path())))));
  await page.goto('#/campaigns');
  await page.locator('input[type=file]').setInputFiles({ name: 'c.json', mimeType: 'application/json', buffer });
  await page.locator('.campaign-card', { hasText: 'Bloodied' }).getByRole('link').first().click();
  await page.getByRole('link', { name: 'Battles' }).click();

  const [vex, pip] = ['Vex', 'Pip'].map((name) => page.getByRole('article', { name }));
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(page.getByRole('heading', { name: 'Their losses: 1 of 1' })).toBeVisible();
  await expect(vex).toContainText('Led it +20');
  await expectAccessible(page, 'an aftermath');

  await button(/Keep it.*−1 Toughness/).click();
  await expect(pip).toContainText(/Chest wound.*Rolled 25 on D100/);
  await expect(pip).toBeFocused();

  await button('Choose the rest for me').click();
  await expect(vex).toContainText(/Vex gains \+1 Weapon Skill.*Vex learns/);
  await expect(button('Choose the rest for me')).toHaveCount(0);
});
