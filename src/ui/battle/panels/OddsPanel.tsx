import type { AttackPanel, CellPanel, DeedPanel } from '../../../present/guide/guidance';
import { hurtChance } from '../../../present/guide/sheets';
import { percent } from '../../../present/wording';
import { Portrait } from '../../common/Pictures';
import { styleOf, useBridge } from '../context';
import { CoverMark, Name } from '../hud/bits';
import { FightOdds } from './FightOdds';
import { Confirm, Hazards, Headline, Outcomes, Reasons, StrikeOdds, Variants } from './parts';

const MAX_SIGHTINGS = 10;
const VERBS: Record<string, string> = { shoot: 'Fire', charge: 'Charge', fight: 'Fight', finishOff: 'Finish off' };

function AttackOdds({
  attacker,
  target,
  situation,
  proposal: { offer, refusal },
  variants,
  hazards,
  locked,
}: AttackPanel) {
  const { session } = useBridge();
  const sheet = offer?.sheet;
  return (
    <section class="panel odds" style={styleOf(session, target)} aria-label="Odds">
      <header>
        <Portrait of={session.appearances[target]} />
        <div>
          <h1 class="clipped">{session.world.value.fighter[target].name}</h1>
          <small>{situation}</small>
        </div>
        {offer && <Headline chance={offer.hurt} name={sheet ? 'to hurt' : 'to finish'} />}
      </header>
      <div class="body">
        <Variants of={variants} />
        {sheet?.kind === 'strike' && <StrikeOdds sheet={sheet} />}
        {sheet?.kind === 'fight' && <FightOdds sheet={sheet} fighters={[attacker, target]} />}
        {offer?.note && <p class="note">{offer.note}</p>}
        <Hazards of={hazards} />
        {hazards.length > 0 && <p class="note">The odds above are for a charger who gets past unhurt.</p>}
        {!offer &&
          [...new Set([refusal, ...variants.map((variant) => variant.refusal)])].map(
            (why) =>
              why && (
                <p key={why} class="bad">
                  {why}
                </p>
              ),
          )}
      </div>
      {offer &&
        (locked ? <Confirm verb={VERBS[offer.order.type]} /> : <p class="prompt display">Click to pick this target</p>)}
    </section>
  );
}

function CellOdds({ name, ground, headline, advice, refusal, sightings, hazards, fall }: CellPanel) {
  const shown = (chance: number | undefined) => (chance === undefined ? 'No shot' : percent(chance));
  return (
    <section class="panel odds cell" aria-label="Cell">
      <header>
        <div>
          <h1>{name}</h1>
          <small>{ground}</small>
        </div>
        {fall ? <Headline chance={hurtChance(fall.target)} name={`${headline}: hurt`} /> : <h2>{headline}</h2>}
      </header>
      <div class="body">
        {refusal && <p class="bad">{refusal}</p>}
        {advice && <p class="note">{advice}</p>}
        {fall && <Reasons of={fall.reasons} />}
        {fall && <Outcomes of={fall.target} />}
        <Hazards of={hazards} />
        {sightings?.length === 0 && <p class="good">No enemy can see this cell.</p>}
        {sightings && sightings.length > 0 && (
          <table class="sightings">
            <thead>
              <tr>
                <th>In sight</th>
                <th>You hurt</th>
                <th>Hurts you</th>
              </tr>
            </thead>
            <tbody>
              {sightings.slice(0, MAX_SIGHTINGS).map(({ enemy, hurt, threat, engaged, theirCover, myCover }) => (
                <tr key={enemy}>
                  <td class="clipped">
                    <Name of={enemy} />
                  </td>
                  {engaged ? (
                    <td colSpan={2} class="dull">
                      In a melee
                    </td>
                  ) : (
                    <>
                      <td>
                        {shown(hurt)} <CoverMark cover={theirCover} />
                      </td>
                      <td>
                        {shown(threat)} <CoverMark cover={myCover} />
                      </td>
                    </>
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {sightings && sightings.length > MAX_SIGHTINGS && (
          <p class="note">And {sightings.length - MAX_SIGHTINGS} more, further off.</p>
        )}
      </div>
    </section>
  );
}

const DeedOdds = ({ title, summary, chance, reasons, variants, verb }: DeedPanel) => (
  <section class="panel odds" aria-label="Odds">
    <header>
      <div>
        <h1>{title}</h1>
      </div>
      {chance && <Headline chance={chance.value} name={chance.name} />}
    </header>
    <div class="body">
      {variants.length > 0 && <Variants of={variants} />}
      <p class="note">{summary}</p>
      <Reasons of={reasons} />
    </div>
    {verb && <Confirm verb={verb} />}
  </section>
);

export function OddsPanel() {
  const { panel } = useBridge().helm.guidance.value;
  if (!panel) return null;
  if (panel.kind === 'attack') return <AttackOdds {...panel} />;
  return panel.kind === 'cell' ? <CellOdds {...panel} /> : <DeedOdds {...panel} />;
}
