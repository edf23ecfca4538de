import '../../gangs/builder/kit.css';
import wrench from 'icon:tinker';
import type { FighterFile } from '../../../content/gang';
import { findNamed } from '../../../content/names';
import { skillsOf } from '../../../gang/advances';
import { learntName, learntOf, withLevels } from '../../../gang/levels';
import { marketOf } from '../../../ruleset/books/market';
import { Tool } from '../../common/controls/Tool';
import { term } from '../../common/hint';
import { Glyph } from '../../common/Icon';
import { shopOf } from '../../gangs/bench/aisles';
import { Token } from '../../gangs/builder/KitRow';
import { weaponUnder } from '../../gangs/model/appraisal';
import { briefOf } from '../../gangs/model/effects';
import { holdingsOf, withoutArmour, withoutFitting, withoutLoose, withoutWeapon } from '../../gangs/model/holdings';
import { effectUnder, wareTextUnder, weaponTextUnder } from '../../gangs/model/underBooks';
import { WarePicture } from '../../gangs/parts/WareIcon';
import type { Duellist, Matchup } from '../model/matchup';
import { kitOffers } from './kitOffers';
import type { Offer } from './Picker';

interface KitProps {
  duellist: Duellist;
  books: Matchup['books'];
  apply(fighter: FighterFile): void;
  onOffer(offer: Offer): void;
}

export function Kit({ duellist, books, apply, onOffer }: KitProps) {
  const { fighter, livery } = duellist;
  const market = marketOf(books);
  const { stock, fittingsFor } = shopOf(market);
  const aboutWare = (name: string) =>
    wareTextUnder(fighter, findNamed([...market.gear, ...market.ammo, ...market.weapons], 'item', name), books);
  const { weapons: plain, armour, loose } = holdingsOf(fighter);
  const weapons = plain.map((weapon) => weaponUnder(fighter, weapon, books));
  const offers = kitOffers(duellist, books, apply);
  const token = (name: string, about: string, without: () => FighterFile) => (
    <Token name={name} about={about} onRemove={() => apply(without())} />
  );
  const gap = (label: string, offer: () => Offer) => (
    <li key="gap">
      <button type="button" class="gap" onClick={() => onOffer(offer())}>
        + {label}
      </button>
    </li>
  );
  return (
    <div class="kit-list">
      <h3>Weapons</h3>
      <ul aria-label="Weapons">
        {weapons.map((weapon, slot) => (
          <li key={slot}>
            <div class="kit-row">
              <WarePicture item={weapon} livery={livery} />
              <p {...term({ title: weapon.name, text: weaponTextUnder(weapon, books) })}>
                <b class="display">{weapon.name}</b> <span>{briefOf(weapon)}</span>
              </p>
              <div class="tool-row">
                {fittingsFor(weapon).length > 0 && (
                  <Tool
                    label={`Ammo and fittings for ${weapon.name}`}
                    onClick={() => onOffer(offers.fitting(weapon, slot))}
                  >
                    <Glyph body={wrench} />
                  </Tool>
                )}
                <Tool label={`Remove ${weapon.name}`} onClick={() => apply(withoutWeapon(fighter, slot))}>
                  ✕
                </Tool>
              </div>
            </div>
            {weapon.fittings.length > 0 && (
              <ul class="tokens fitted">
                {weapon.fittings.map(({ id, name }, place) =>
                  token(name, aboutWare(id), () => withoutFitting(fighter, slot, place)),
                )}
              </ul>
            )}
          </li>
        ))}
        {gap('Weapon', offers.weapon)}
      </ul>
      <h3>Armour and gear</h3>
      <ul class="tokens" aria-label="Armour and gear">
        {armour && token(armour.name, wareTextUnder(fighter, armour, books), () => withoutArmour(fighter))}
        {loose.map((name) => token(name, aboutWare(name), () => withoutLoose(fighter, name)))}
        {gap('Armour or gear', offers.gear)}
      </ul>
      <h3>Skills</h3>
      <ul class="tokens" aria-label="Skills">
        {learntOf(market, fighter).map((learnt) =>
          token(learntName(learnt), effectUnder(learnt.skill, books), () => ({
            ...fighter,
            skills: withLevels(market, fighter, { ...learnt, level: -learnt.level }),
          })),
        )}
        {stock.skills.some((skill) => skill.levelled || !skillsOf(market, fighter).includes(skill)) &&
          gap('Skill', offers.skill)}
      </ul>
    </div>
  );
}
