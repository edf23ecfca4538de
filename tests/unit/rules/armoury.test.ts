// What each weapon and load does in a planned attack, against figures typed from the book.
import { expect, test } from 'vitest';
import { armsOf } from '../../../src/content/arms';
import { whatIfShot } from '../../../src/present/whatIf';
import { fireModesOf } from '../../../src/rules/attack/fireModes';
import { planAmmo } from '../../../src/rules/attack/planAmmo';
import { CORE_ITEMS } from '../../../src/ruleset/ruleset';
import { combatantFrom, contextFrom, kitFrom } from '../support/fighters';
import { blowOf, holding, yard } from '../support/proofs';

// Id, price, then for a user of Strength 5: Strength, damage, save modifier; short/long, ammo roll, shots or hits.
const WEAPONS = `
knife 5 5 1 0
sword 20 5 1 0
axe 20 6 1 0
club 20 6 1 0
flail 10 6 1 0
massive-axe 25 8 1 0
massive-sword 25 8 1 0
massive-club 25 8 1 0
spear 15 5 1 0
shield 15 5 1 0
wrist-blade 15 5 1 0
poisoned-knife 35 - 1 0
electro-whip 45 5 1 0
chainsword 50 6 1 -1
chain-axe 60 7 1 -1
shock-maul 75 8 1 0
riot-shield 80 6 1 0
eviscerator 100 10 1 -2
stub-pistol 10 3 1 0 0/-1 3+ 1
sawed-off-shotgun 20 3 1 0 2/-5 4+ 1
stub-revolver 25 4 1 0 0/-1 3+ 1
autopistol 25 3 1 0 1/-2 4+ 1
hand-cannon 30 5 1 0 0/-2 4+ 1
laspistol 35 3 1 0 1/-2 2+ 1
hellpistol 60 3 1 -3 0/-1 4+ 1
bolt-pistol 75 5 2 -1 0/-1 6+ 1
plasma-pistol 90 7 1 -3 0/-2 4+ 1
stub-carbine 20 3 1 0 0/0 3+ 1/2
shotgun 25 3 1 0 2/-4 4+ 1/2
autogun 50 3 1 0 1/0 4+ 1/2
lasgun 65 3 1 0 1/1 2+ 1/2
hellgun 85 3 1 -3 1/1 4+ 1/2
boltgun 100 5 2 -1 0/0 6+ 1/2
bolt-action-sniper-rifle 70 3 1 0 0/0 4+ 1
long-las 105 4 1 0 0/0 2+ 1
stalker-pattern-boltgun 160 5 2 -1 0/0 6+ 1
plasma-gun 140 7 2 -3 0/0 4+ 1/2
meltagun 200 8 D6+6 -5 1/-3 4+ 1
heavy-stubber 120 4 1 0 0/0 4+ 1/3
rotary-cannon 250 4 2 -1 0/0 4+ 1/4
heavy-bolter 275 5 3 -2 0/0 6+ 1/3
autocannon 300 7 2 -3 0/0 4+ 1/2
lascannon 400 9 6 -8 0/0 2+ 1
power-axe 160 7 2 -3
power-fist 200 10 3 -5
power-maul 170 8 2 -2
power-sword 145 6 2 -4
lightning-claw 170 5 2 -3
power-blade 75 5 1 -3
thunder-hammer 125+4D10 10 D3+3 -5
servo-claw 90 10 2 0
glaive 25 7 1 0
double-bladed-knife 15 5 1 0
chain-blade 25 5 1 -1
choppa 5 5 1 0
uge-choppa 25 7 1 0
power-klaw 110 10 D3 0
enormous-claws 90 5 2 -3
suppression-shield 120 5 1 0
needle-pistol 150 - 2 -3 0/0 6+ 1
needle-rifle 260 - 2 -3 0/0 2+ 1
web-pistol 140 - - - 0/-1 6+ 1
inferno-pistol 300+4D100 8 D6+6 -6 1/-1 - 1
grapnel 30 2 1 0 2/1 6+ 1
slugga 25 4 1 0 0/-1 4+ 1
plasma-torch 90 7 1 -3 0/-2 4+ 1
combat-shotgun 170 3 1 0 2/-4 4+ 2/4
assault-gun 190 4 1 -1 1/0 3+ 3/6
storm-bolter 200 5 2 -2 0/0 6+ 4
shoota 50 4 1 0 0/0 4+ 1/2
combi-flamer 140 5 2 -1 0/0 6+ 1/2
combi-melta 200 5 2 -1 0/0 6+ 1/2
combi-plasma 170 5 2 -1 0/0 6+ 1/2
combi-grenade-launcher 130 5 2 -1 0/0 6+ 1/2
combi-needle-pistol 175 5 2 -1 0/0 6+ 1/2
combi-bolter 200 5 2 -1 0/0 6+ 1/2
nomad-rifle 250+4D10 7 3 -4 0/0 4+ 1
big-shoota 140 4 1 0 0/0 4+ 1/2D3
multilaser 220 6 1 -1 0/0 4+ 1/3
hand-flamer 40 3 1 -1 auto - D6
flamer 40 4 1 -1 auto 4+ D6
heavy-flamer 150 5 1 -2 auto 4+ D6+2
heavy-plasma-gun 285 7 4 -5 0/0 4+ 1
frag-grenade 20 4 1 -1 0/0 - D3
fire-bomb 15 3 D6 -2 0/0 - 1
krak-grenade 30 6 6 -4 -1/-1 - 1
plasma-grenade 30+2D6 6 1 -2 0/0 - 1
smoke-bomb 25 - - - 0/0 - 1
photon-flash-flare 40 - - - 0/0 - 1
detpack 60 10 D6+6 -3 auto - 1
melta-bomb 50 8 D6 -4 auto - 1`;

// A weapon, what is bought for it, and then the figures of its last load.
const LOADS = `
knife - 5 1 0 0/0 - 1
spear - 5 1 0 0/0 - 1
plasma-pistol - 8 2 -3 0/-2 4+ 1
plasma-gun - 8 3 -3 0/0 4+ 1/2
heavy-plasma-gun - 8 6 -5 0/0 4+ 1
krak-grenade - 6 6 -4 auto - 1
combi-flamer - 4 1 -1 auto - D6
combi-melta - 8 D6+6 -5 1/-3 - 1
combi-plasma - 7 2 -3 0/0 - 1
combi-grenade-launcher - 4 1 -1 0/0 - D3
combi-needle-pistol - - 2 -3 0/0 - 1
shotgun scatter-shot 3 1 0 2/-4 4+ 1/2
shotgun solid-slug 4 1 0 1/-2 4+ 1/2
sawed-off-shotgun solid-slug 4 1 0 1/-5 4+ 1
combat-shotgun man-stopper-shells 4 2 -2 0/0 4+ 2/4
stub-pistol dum-dum-bullets 4 1 0 0/-1 3+ 1
lasgun hot-shot-power-pack 4 1 0 1/1 6+ 1/2
boltgun executioner-shells 5 2 -2 0/1 6+ 1/2
bolt-pistol incendiary-shells 5 D6 -1 0/-1 6+ 1
grenade-launcher frag-grenade 4 1 -1 0/0 7+ D3
missile-launcher frag-missile 4 1 -1 0/0 7+ D6
missile-launcher krak-missile 8 D6 -6 0/0 7+ 1`;

const rowsOf = (table) =>
  table
    .trim()
    .split('\n')
    .map((row) => row.split(' '))
    .map(([id, second, ...figures]) => [id, second, figures.join(' ')]);
const TARGET = { armour: 'Ceramite' };

const harmOf = ({ woundRolls, wound, damage, save }) =>
  woundRolls ? [/\d+/.exec(wound.basis.label)?.[0] ?? '-', damage, 2 - save.need] : ['-', '-', '-'];

function effectOf(weapon, lastLoad = false) {
  const ann = combatantFrom({ s: 5, bs: 1, weapons: [weapon] });
  const slot = lastLoad ? armsOf(ann.kit).length - 1 : 0;
  const modes = fireModesOf(armsOf(ann.kit)[slot]);
  if (!modes.length) return harmOf(blowOf({ s: 5, weapons: [weapon] }, TARGET)).join(' ');
  const fire = (mode, range) =>
    whatIfShot(contextFrom(), ann, combatantFrom(TARGET), { slot, mode, range, cover: 0, moved: false });
  const aims = ['short', 'long']
    .map((range) => fire('single', range))
    .map(({ attack, wider }) => wider?.aim ?? attack.volley.aim);
  const ammo = planAmmo(contextFrom(), ann, slot).parties[0].ammo?.threshold.need;
  return [
    ...harmOf(fire('single', 'short').attack.volley.strike),
    aims[0] ? aims.map(({ hit }) => 6 - hit.need).join('/') : 'auto',
    ammo ? `${ammo}+` : '-',
    modes.map((mode) => fire(mode, 'short').attack.volley.shots).join('/'),
  ].join(' ');
}

test.each(rowsOf(WEAPONS))('the %s costs %s, and attacks as %s', (id, price, figures) => {
  const weapon = CORE_ITEMS.weapons.find((each) => each.id === id);
  expect([weapon.price ?? String(weapon.cost), effectOf(id)]).toEqual([price, figures]);
});

test.each(rowsOf(LOADS))('the %s with %s has a load that attacks as %s', (name, bought, figures) => {
  expect(effectOf({ name, with: bought === '-' ? [] : [bought] }, true)).toBe(figures);
});

test('every weapon and ammunition is tried above', () => {
  const tried = [...rowsOf(WEAPONS), ...rowsOf(LOADS)].flat();
  // What creatures and mounts are born with is tried with them.
  const bought = CORE_ITEMS.weapons.filter(({ tags }) => !tags.includes('natural'));
  expect([...bought, ...CORE_ITEMS.ammo].filter(({ id }) => !tried.includes(id))).toEqual([]);
});

test("a shotgun's shells run out one kind at a time, and a hot-shot pack takes the gun with it", () => {
  const usable = (name, ammo, faces) => {
    const game = yard({ Ann: { at: 'A1', ...holding({ name, with: [ammo] }) }, Bob: { at: 'D1' } });
    game.play('Ann shoot Bob 1', faces);
    game.pass('Ann Bob Bea');
    return [0, 1].map((slot) => !game.refusal(`Ann shoot Bob ${slot}`));
  };
  expect([usable('Shotgun', 'Slugs', [6, 1, 1]), usable('Lasgun', 'Hot-shot', [6, 1, 5])]).toEqual([
    [true, false],
    [false, false],
  ]);
});

test("a combi-weapon's second barrel fires once, and leaves the boltgun loaded", () => {
  const game = yard({ Ann: { at: 'A1', ...holding('Combi-melta') }, Bob: { at: 'D1' } });
  game.play('Ann shoot Bob 1', [1]);
  game.pass('Ann Bob Bea');
  expect([0, 1].map((slot) => !game.refusal(`Ann shoot Bob ${slot}`))).toEqual([true, false]);
});

test('loose gear goes on the first weapon that takes it, and a grenade feeds a launcher before it is thrown', () => {
  const { weapons, gear } = kitFrom({
    weapons: ['Knife', 'Grenade launcher', 'Laspistol', 'Frag', 'Frag', 'Frag'],
    gear: ['Hot-shot', 'Dum-dums'],
  });
  expect(weapons.map(({ name, uses, fittings }) => [name, uses, ...fittings.map(({ id }) => id)])).toEqual([
    ['Knife', null],
    ['Grenade launcher', null, 'frag-grenade'],
    ['Laspistol', null, 'hot-shot-power-pack'],
    ['Frag grenade', 2],
  ]);
  expect(gear).toMatchObject([{ id: 'dum-dum-bullets', traits: [] }]);
});
