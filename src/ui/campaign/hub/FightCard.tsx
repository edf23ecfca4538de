import { isPersonsSide, whyNotYet } from '../../../campaign/fights/fights';
import { placeOf } from '../../../campaign/map/routes';
import { membersAmong, strengthOf } from '../../../campaign/members/queries';
import type { Fight, FightSide } from '../../../campaign/state/waiting';
import { gangOf } from '../../../campaign/step';
import { counted } from '../../../content/words';
import { fighterFrom } from '../../../gang/readGang';

import { sum } from '../../../rules/dice';
import { RULESET } from '../../../ruleset/ruleset';
import { scenarioNamed } from '../../../ruleset/scenarios';
import { WILD_LIVERY } from '../../../ruleset/wildlife';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { teamStyle } from '../../common/SideMark';
import { useCampaign } from '../context';
import { ReasonButton } from '../parts/CommandButton';
import { Face } from '../parts/MemberFace';
import { keptAppearance, memberAppearance } from '../parts/memberAppearance';
import { PlacePicture } from '../pictures/Pictures';
import { newsSince } from './news';

function LineUp({ side, seatKey }: { side: FightSide; seatKey: string }) {
  const { game } = useCampaign();
  const livery = side.livery ?? (side.gang ? gangOf(game, side.gang).livery : WILD_LIVERY);
  const fighters = [
    ...membersAmong(game, side.members).map((member) => ({ ...member, look: memberAppearance(game, member) })),
    ...side.strangers.map((sheet, place) => ({
      sheet,
      look: keptAppearance(`${seatKey} ${place}`, fighterFrom(game.rules.market, sheet), livery),
    })),
  ];
  const strength = sum(fighters.map(({ sheet }) => strengthOf(game.rules.market, sheet)));
  return (
    <div class="fight-side" style={teamStyle(livery)}>
      <b class="display">{side.name}</b>
      <small {...hint('Strength weighs what a side can do in a fight. Rating is its cost and experience.')}>
        {counted(fighters.length, 'fighter')}
        {` · strength ${Math.round(strength)}`}
      </small>
      <div class="face-row">
        {fighters.map(({ sheet, look }) => (
          <span
            key={sheet.name}
            role="img"
            aria-label={sheet.name}
            {...hint([sheet.role, ...look.weapons.map(({ name }) => name)].join(' · '), sheet.name)}
          >
            <Face of={look} />
          </span>
        ))}
      </div>
    </div>
  );
}

export function FightCard({ fight }: { fight: Fight }) {
  const { seat, game } = useCampaign();
  const { id, name, place, sides, conditions, battle } = fight;
  const reason = seat.busy.value ?? whyNotYet(game, fight);
  const isDefence = !isPersonsSide(game, sides[0]);
  const { roles } = scenarioNamed(fight.scenario).value;
  const leaveTo = (go: () => Promise<void>) => async () => {
    await go();
    newsSince.value = null;
  };
  return (
    <article class="fight-card" aria-label={`${name} in ${placeOf(game, place).name}`}>
      <header>
        <PlacePicture place={place} />
        <div>
          <h3>{name}</h3>
          <small>
            {[
              placeOf(game, place).name,
              ...(isDefence && game.campaign.mode === 'solo' ? ['You defend'] : []),
              ...conditions.map((condition) => RULESET.traits[condition].name),
            ].join(' · ')}
          </small>
        </div>
      </header>
      <p class="note">{roles.at(isDefence ? -1 : 0)?.brief}</p>
      <div class="line-ups">
        <LineUp side={sides[0]} seatKey={`${id} 0`} />
        <Icon name="melee" />
        <LineUp side={sides[1]} seatKey={`${id} 1`} />
      </div>
      <div class="order-row">
        <ReasonButton class="button danger" reason={reason} onClick={leaveTo(() => seat.play(id))}>
          <Icon name="play" /> {battle ? 'Resume' : 'Play'}
        </ReasonButton>
        <ReasonButton
          reason={reason}
          hint="The computer fights it for you, by the same rules. You can watch the replay."
          onClick={leaveTo(() => seat.resolve(id))}
        >
          <Icon name="dice" /> {battle ? 'Let the computer finish' : 'Auto-resolve'}
        </ReasonButton>
      </div>
    </article>
  );
}
