import { describe, expect, test } from 'vitest';
import { HUMAN } from '../../../../src/battle/setup';
import { finished } from '../../../../src/match/campaign/finishing';
import { isWorthStopping } from '../../../../src/match/campaign/skipping';
import { isOver } from '../../../../src/replay/record';
import { Overtaken } from '../../../../src/storage/battles';
import { duel, founded, Shelf } from './shelf';

function opened(mode) {
  const shelf = new Shelf(founded(mode));
  const host = shelf.open();
  const search = (day: number) => ({ type: 'assign', members: [own], days: [day], job: { kind: 'search' } }) as const;
  const own = shelf.campaign.members.find(({ owner }) => owner).id;
  const rota = (campaign = shelf.campaign) =>
    campaign.members
      .find(({ id }) => id === own)
      .rota.map(Boolean)
      .slice(0, 3);
  return { shelf, host, search, rota, shown: () => host.game.value.campaign };
}

async function challenged(mode) {
  const game = opened(mode);
  await game.host.send(duel(game.shelf.campaign, 0, 1));
  return { ...game, fight: game.shelf.campaign.fights[0].id };
}

describe('saving', () => {
  test('commands sent at once are each saved, in order, and a refused one changes nothing', async () => {
    const { shelf, host, search, rota } = opened('solo');
    const sent = await Promise.allSettled([host.send(search(0)), host.send(search(9)), host.send(search(2))]);
    expect(sent.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect([rota(), shelf.revision]).toEqual([[true, false, true], 3]);
  });

  test('a failed save leaves the last good one, and the next good one makes up for it', async () => {
    const { shelf, host, search, rota, shown } = opened('solo');
    shelf.full = true;
    await host.send(search(0));
    expect(host.unsaved.value.message).toBe('The disk is full.');
    expect([rota()[0], rota(shown())[0]]).toEqual([false, true]);
    shelf.full = false;
    await host.saveAgain();
    expect([host.unsaved.value, rota()[0]]).toEqual([null, true]);
  });

  test('a stale tab overwrites nothing, says so, and goes on from the newer', async () => {
    const { shelf, host, search, rota, shown } = opened('gm');
    await host.send(search(2));
    await shelf.open().send(search(0));
    await expect(host.send(search(1))).rejects.toThrow(Overtaken);
    expect(host.caution.value).toContain('moved on in another tab, so that was not done');
    expect(rota(shown())).toEqual([true, false, true]);
    await expect(host.undo()).rejects.toThrow('another tab');
    await host.send(search(1));
    expect(rota()).toEqual([true, true, true]);
  });
});

describe('the computer’s fights', () => {
  test('are fought at once and kept under a name', async () => {
    const { shelf, host } = opened('gm');
    await host.send(duel(shelf.campaign, 1, 2));
    const record = shelf.battles.get(shelf.campaign.aftermaths[0].battle);
    expect([shelf.campaign.fights, record.name, isOver(record)]).toEqual([[], 'Week 1: Duel in Grim Town', true]);
    expect(host.busy.value).toBeNull();
  });

  test('stand without a replay if that cannot be stored', async () => {
    const { shelf, host } = opened('gm');
    shelf.keep = () => Promise.reject(new Error('The disk is full.'));
    await host.send(duel(shelf.campaign, 1, 2));
    expect(shelf.campaign.aftermaths.map(({ battle }) => battle)).toEqual([undefined]);
    expect(host.caution.value).toContain('without a replay');
  });

  test('wait if the worker dies, and come out the same after a reload', async () => {
    const [steady, { shelf, host }] = [opened('gm'), opened('gm')];
    await steady.host.send(duel(shelf.campaign, 1, 2));
    shelf.dead = true;
    await host.send(duel(shelf.campaign, 1, 2));
    expect([host.stalled.value.message, shelf.campaign.fights.length]).toEqual([
      'The computer player stopped working.',
      1,
    ]);
    shelf.dead = false;
    await shelf.open().catchUp();
    expect(shelf.campaign).toEqual(steady.shelf.campaign);
  });
});

describe('a person’s fight', () => {
  test('has one battle however often it is opened, and a lost one starts again from the same seed', async () => {
    const { shelf, host, fight } = await challenged('solo');
    const battle = await host.play(fight);
    const record = shelf.battles.get(battle);
    expect([record.setup.sides[0].controller, record.postbag]).toEqual([HUMAN, undefined]);
    expect([await shelf.open().play(fight), shelf.battles.size]).toEqual([battle, 1]);
    await expect(host.undo()).rejects.toThrow('A battle cannot be taken back.');
    shelf.battles.clear();
    expect(shelf.battles.get(await host.play(fight))).toEqual(record);
  });

  test('is settled from its record once it is over, and only once', async () => {
    const { shelf, host, fight } = await challenged('solo');
    const battle = await host.play(fight);
    expect(await shelf.open().catchUp()).toEqual([]);
    shelf.battles.set(battle, finished(shelf.battles.get(battle)));
    expect(await shelf.open().catchUp()).toEqual([fight]);
    await expect(host.catchUp()).rejects.toThrow(Overtaken);
    expect(await shelf.open().catchUp()).toEqual([]);
    expect(shelf.campaign.aftermaths).toMatchObject([{ fight, battle }]);
    expect(shelf.fought).toBe(0);
  });

  test('is finished by the computer from where it was left', async () => {
    const { shelf, host, fight } = await challenged('solo');
    const battle = await host.play(fight);
    const whole = finished(shelf.battles.get(battle));
    const played = whole.entries.slice(0, 4).map((entry) => ({ ...entry, by: HUMAN }));
    shelf.battles.set(battle, { ...whole, entries: played });
    await host.resolve(fight);
    expect(shelf.battles.get(battle).entries).toEqual([...played, ...whole.entries.slice(4)]);
    expect(shelf.campaign.aftermaths).toMatchObject([{ fight, battle }]);
    await expect(host.undo()).rejects.toThrow('A battle cannot be taken back.');
  });

  test('opens at a GM’s desk, and no undo parts it from its battle', async () => {
    const { shelf, host, fight } = await challenged('gm');
    await host.send({ type: 'narrate', text: 'The lights fail.' });
    const battle = await host.play(fight);
    expect(shelf.battles.get(battle).postbag).toBeDefined();
    await host.undo();
    expect(shelf.campaign.journal.at(-1).text).not.toBe('The lights fail.');
    expect(shelf.campaign.fights).toMatchObject([{ id: fight, battle }]);
    await expect(host.undo()).rejects.toThrow('A battle cannot be taken back.');
  });
});

describe('undo', () => {
  test('takes back a solo player’s steps only as far as the last dice', async () => {
    const { host, search, rota } = opened('solo');
    await host.send(search(0));
    await host.send({ type: 'endDay' });
    await host.send(search(1));
    await host.undo();
    expect(rota()[1]).toBe(false);
    await expect(host.undo()).rejects.toThrow('Dice that have been rolled stand.');
  });

  test('takes back a GM’s whole skip', async () => {
    const { shelf, host } = opened('gm');
    const start = shelf.campaign;
    await host.skip();
    expect(shelf.campaign.day).toBeGreaterThan(1);
    expect(shelf.campaign.day).toBeLessThanOrEqual(7);
    await host.undo();
    const text = 'The GM takes back everything since the start of week 1, day 1.';
    expect(shelf.campaign).toEqual({
      ...start,
      journal: [...start.journal, { day: 0, text, ruling: true, seenBy: [] }],
    });
  });

  test('leaves the GM a note of each ruling that is taken back', async () => {
    const { shelf, host } = opened('gm');
    const { length } = shelf.campaign.journal;
    for (const text of ['One.', 'Two.']) await host.send({ type: 'narrate', text });
    await host.undo();
    await host.undo();
    expect(shelf.campaign.journal.slice(length)).toMatchObject([
      { text: 'The GM takes back this: Two.', seenBy: [] },
      { text: 'The GM takes back this: One.', seenBy: [] },
    ]);
  });
});

test('skipping stops for a person’s news, and never for a rival’s secret', () => {
  const before = founded('solo');
  const stopsFor = (survivors: boolean) => {
    const seenBy = [before.gangs.find((gang) => gang.survivors === survivors).id];
    const journal = [...before.journal, { day: 0, text: 'News.', notable: true, seenBy }];
    return isWorthStopping(before, { ...before, day: 1, journal });
  };
  expect([stopsFor(true), stopsFor(false)]).toEqual([true, false]);
});
