import type { AttackPanel, DeedPanel } from '../../../present/guide/guidance';
import { hint } from '../../common/hint';
import { inputKind } from '../../common/inputKind';
import { Portrait } from '../../common/Pictures';
import { styleOf, useBridge } from '../context';
import { AreaOdds, Casualties } from './AreaOdds';
import { CellOdds } from './CellOdds';
import { FightOdds } from './FightOdds';
import { Confirm, DetailToggle, Hazards, Headline, Notes, Reasons, Sharers, StrikeOdds } from './parts';
import { useClearOfTemplate } from './useClearOfTemplate';
import { Variants } from './Variants';

const VERBS: Record<string, string> = {
  shoot: 'Fire',
  shootAt: 'Fire',
  charge: 'Charge',
  fight: 'Fight',
  finishOff: 'Finish off',
};

const PickPrompt = ({ what }: { what: string }) => (
  <p class="prompt display">
    {inputKind.value === 'keys' ? 'Enter' : 'Click'} to pick {what}
  </p>
);

function AttackOdds({
  attacker,
  target,
  situation,
  proposal: { offer, refusal },
  variants,
  sharers,
  hazards,
  locked,
}: AttackPanel) {
  const { session, helm } = useBridge();
  const sheet = offer?.sheet;
  const panel = useClearOfTemplate();
  return (
    <section class="panel odds" style={styleOf(session, target)} aria-label="Odds" ref={panel}>
      <header>
        <button
          type="button"
          aria-label="Inspect the target"
          {...hint('Inspect the target')}
          onClick={() => helm.inspect(target)}
        >
          <Portrait of={session.appearances[target]} />
        </button>
        <div>
          <h2 class="heading clipped">{session.world.value.fighter[target].name}</h2>
          <small>{situation}</small>
        </div>
        {offer && <Headline chance={offer.hurt} name={`to ${sheet ? (sheet.effect ?? 'hurt') : 'finish'}`} />}
      </header>
      <div class="body">
        <Variants of={variants} />
        <Sharers of={sharers} />
        {offer?.casualties && offer.casualties.length > 1 && <Casualties of={offer.casualties} />}
        <Notes of={offer?.notes} />
        {sheet?.kind === 'strike' && <StrikeOdds sheet={sheet} />}
        {sheet?.kind === 'fight' && <FightOdds sheet={sheet} fighters={[attacker, target]} />}
        {offer?.note && <p class="note">{offer.note}</p>}
        <Hazards of={hazards} />
        {hazards.length > 0 && <p class="note">The odds above are for an attacker who gets past unhurt.</p>}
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
      {offer && (
        <footer>
          <DetailToggle />
          {locked ? <Confirm verb={offer.verb ?? VERBS[offer.order.type]} /> : <PickPrompt what="this target" />}
        </footer>
      )}
    </section>
  );
}

const DeedOdds = ({
  title,
  place,
  summary,
  chance,
  casualties = [],
  reasons,
  variants,
  notes,
  hazards = [],
  hovered,
  verb,
}: DeedPanel) => (
  <section class="panel odds" aria-label="Odds" ref={useClearOfTemplate()}>
    <header>
      <div>
        <h2 class="heading">{title}</h2>
        {place && <small>{place}</small>}
      </div>
      {chance && <Headline chance={chance.value} name={chance.name} />}
    </header>
    <div class="body">
      {variants.length > 0 && <Variants of={variants} />}
      <p class="note">{summary}</p>
      <Reasons of={reasons} />
      <Casualties of={casualties} />
      <Notes of={notes} />
      <Hazards of={hazards} />
    </div>
    {verb && (
      <footer>
        {reasons.length > 0 && <DetailToggle />}
        {hovered ? <PickPrompt what="this" /> : <Confirm verb={verb} />}
      </footer>
    )}
  </section>
);

export function OddsPanel() {
  const { panel } = useBridge().helm.guidance.value;
  if (!panel) return null;
  if (panel.kind === 'attack') return <AttackOdds {...panel} />;
  if (panel.kind === 'area') return <AreaOdds {...panel} />;
  return panel.kind === 'cell' ? <CellOdds {...panel} /> : <DeedOdds {...panel} />;
}
