import { useMemo, useState } from 'preact/hooks';
import { upkeepOf } from '../../../campaign/days/endWeek';
import { thrones } from '../../../campaign/journal';
import { worthOf } from '../../../campaign/members/queries';
import { priceFor } from '../../../campaign/trade/market';
import type { FighterFile } from '../../../content/gang';
import type { Profile } from '../../../content/profile';
import { fighterOfProfile, profileOf } from '../../../gang/profiles';
import { Overlay } from '../../common/Overlay';
import { Abilities, Upgrades } from '../../gangs/bench/stable/OptionsTab';
import { CandidateCard, pitchOf } from '../../gangs/builder/hiring/CandidateCard';
import { fighterOf } from '../../gangs/model/appraisal';
import { abilitiesOf } from '../../gangs/model/stable';
import { Likeness } from '../../gangs/parts/Likeness';
import { StatLine } from '../../gangs/parts/StatLine';
import { TextField } from '../../gangs/parts/TextField';
import { Thrones } from '../../gangs/parts/Thrones';
import { CommandButton } from '../parts/CommandButton';
import { Mounts } from './Mounts';
import { useTill } from './till';

function Order({ plain, onClose }: { plain: FighterFile; onClose(): void }) {
  const { seat, game, gang, deal } = useTill();
  const [sheet, setSheet] = useState(plain);
  const profile = profileOf(game.rules.market, sheet) as Profile;
  const beast = { profile, fighter: sheet, onChange: setSheet };
  const command = { type: 'buyCreature' as const, ...deal, sheet };
  const hasAbilities = abilitiesOf(profile).length > 1;
  const hasOptions = Boolean(hasAbilities || profile.upgradeCost || profile.mounts);
  return (
    <Overlay class={`fitting-room ${hasOptions ? '' : 'plain'}`} title={plain.name} onClose={onClose}>
      <div class="fitting-panes">
        <div class="fitting-side">
          <div class="plinth">
            <Likeness of={sheet} livery={gang.livery} height={480} />
          </div>
          <StatLine kit={fighterOf(sheet)} />
          <TextField
            label="Name"
            required
            maxLength={60}
            value={sheet.name}
            onChange={(name) => setSheet({ ...sheet, name })}
          />
          <p class="slip" aria-live="polite">
            {seat.whyNot(command)}
          </p>
          <CommandButton class="button primary" command={command} onDone={onClose}>
            Buy <Thrones amount={priceFor(gang, worthOf(game, { sheet }))} />
          </CommandButton>
        </div>
        {hasOptions && (
          <div class="pane shelf skill-tables stable">
            {hasAbilities && <Abilities {...beast} />}
            {profile.upgradeCost && <Upgrades {...beast} />}
            {profile.mounts > 0 && <Mounts {...beast} />}
          </div>
        )}
      </div>
    </Overlay>
  );
}

/** The creature shop has the beasts, and Valorum the rest. */
export function Stable({ beasts }: { beasts: boolean }) {
  const { game, gang } = useTill();
  const [ordered, setOrdered] = useState<FighterFile>();
  const stock = useMemo(
    () =>
      game.rules.market.profiles
        .filter(({ id, origin, ability }) => origin === 'stable' && !ability && id.endsWith('-beast') === beasts)
        .map((profile) => ({ profile, sheet: fighterOfProfile(profile) })),
    [beasts],
  );
  return (
    <>
      <ul class="candidates">
        {stock.map(({ profile, sheet }) => {
          const upkeep = upkeepOf(game, { sheet });
          return (
            <CandidateCard
              key={profile.id}
              title={profile.name}
              file={sheet}
              books={game.campaign.books}
              livery={gang.livery}
              pitch={[...pitchOf(profile), upkeep ? `Upkeep of ${thrones(upkeep)} a week.` : '']}
              button={
                <button type="button" class="button" onClick={() => setOrdered(sheet)}>
                  Choose <span class="unseen">{profile.name}</span>{' '}
                  <Thrones amount={priceFor(gang, worthOf(game, { sheet }))} />
                </button>
              }
            />
          );
        })}
      </ul>
      {ordered && <Order plain={ordered} onClose={() => setOrdered(undefined)} />}
    </>
  );
}
