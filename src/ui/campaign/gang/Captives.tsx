import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { SLAVE_INCOME } from '../../../campaign/days/income';
import { MOST_RANSOM, prisonOf, usualRansom } from '../../../campaign/gangs/captives';
import { polished, thrones } from '../../../campaign/journal';
import { holds, knowsOf, territoryName } from '../../../campaign/map/territories';
import { BODY_PRICE, bountyOn } from '../../../campaign/members/harm';
import { kitOf, wareName } from '../../../campaign/members/kit';
import { fighterOf } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { gangOf } from '../../../campaign/step';
import { FullFigure } from '../../common/Pictures';
import { teamStyle } from '../../common/SideMark';
import { NumberField } from '../../gangs/parts/NumberField';
import { StatLine } from '../../gangs/parts/StatLine';
import { Thrones } from '../../gangs/parts/Thrones';
import { Payer } from '../market/Payer';
import { Receipt } from '../market/Receipt';
import { useTill } from '../market/till';
import { CommandButton } from '../parts/CommandButton';
import { dateText } from '../parts/dates';
import { memberAppearance } from '../parts/memberAppearance';
import { isInCommand } from '../parts/underOrders';
import { RescueButton } from '../sector/OrderButtons';
import { Confirm } from './Confirm';
import { Bare, useOwnGang } from './Outfitting';
import { Questioning } from './Questioning';

function Cell({ member, lines, children }: { member: Member; lines: string[]; children: ComponentChildren }) {
  const { game } = useOwnGang();
  const { sheet, captivity } = member;
  const kit = kitOf(sheet).map((ware) => wareName(game, ware));
  return (
    <li class="cell" style={teamStyle(gangOf(game, member.gang).livery)}>
      <div class="plinth" data-fate="captive">
        <FullFigure of={memberAppearance(game, member)} height={320} />
      </div>
      <div class="labelled">
        <h4 class="display">
          {sheet.name} <small>{sheet.role}</small>
        </h4>
        <StatLine kit={fighterOf(game, member)} />
        <p class="note">{kit.join(', ') || 'No kit'}</p>
        <p>
          {captivity && `Taken in ${dateText({ day: captivity.since }).toLowerCase()}. `}
          {polished(game, lines.filter(Boolean).join(' '))}
        </p>
        <div class="deeds">{children}</div>
      </div>
    </li>
  );
}

function Ours({ member }: { member: Member }) {
  const { game, gang, purse } = useTill();
  const { by = '', ransom } = member.captivity ?? {};
  const held = prisonOf(game, member);
  const prison = held && knowsOf(game, gang, held) ? held : undefined;
  const lines = [
    `Held by the ${gangOf(game, by).name}${prison ? ` at ${territoryName(game, prison)}` : ''}.`,
    ransom ? '' : 'No ransom has been asked.',
  ];
  return (
    <Cell member={member} lines={lines}>
      {ransom && (
        <CommandButton class="button small primary" command={{ type: 'payRansom', member: member.id, purse }}>
          Pay the ransom <Thrones amount={ransom} />
        </CommandButton>
      )}
      {prison && <RescueButton captive={member} />}
    </Cell>
  );
}

function Theirs({ member }: { member: Member }) {
  const { game, gang } = useOwnGang();
  const { id, sheet, captivity } = member;
  const usual = usualRansom(game, member);
  const [amount, setAmount] = useState<number | undefined>(captivity?.ransom ?? usual);
  const { name } = gangOf(game, member.gang);
  const reward = bountyOn(game, member, gang.id);
  const isSold = holds(game, gang.id, 'friendly-doc');
  const lines = [
    `One of the ${name}.`,
    captivity?.ransom ? `You have asked ${thrones(captivity.ransom)}.` : `The usual ransom is ${thrones(usual)}.`,
    captivity?.mine ? `Working the mine, for ${SLAVE_INCOME} more at each collection.` : '',
    reward ? `The Guild’s bounty is ${thrones(reward)}, dead.` : '',
  ];
  const upshot = [
    'The kit goes into the stash, and the grudge grows.',
    isSold ? `The Doc pays ${thrones(BODY_PRICE)}.` : '',
    reward ? `The Guild pays ${thrones(reward)}.` : '',
  ];
  if (!isInCommand(game, gang.id))
    return (
      <Cell member={member} lines={lines}>
        <p class="note">The leader decides what becomes of captives.</p>
      </Cell>
    );
  return (
    <Cell member={member} lines={lines}>
      <NumberField
        label={`Ransom for ${sheet.name}`}
        value={amount}
        least={1}
        most={MOST_RANSOM}
        onChange={setAmount}
      />
      <CommandButton class="button small" command={{ type: 'demandRansom', member: id, amount: amount ?? 0 }}>
        Ask ransom
      </CommandButton>
      <Questioning captive={member} />
      <CommandButton class="button small" hint="Mercy eases a grudge." command={{ type: 'release', member: id }}>
        Release
      </CommandButton>
      <CommandButton
        class="button small"
        hint={`The kit goes into the stash, and the mine pays ${SLAVE_INCOME} more.`}
        command={{ type: 'enslave', member: id }}
      >
        Send to the mine
      </CommandButton>
      <Confirm
        command={{ type: 'execute', member: id }}
        question={isSold ? `Sell ${sheet.name} to the Doc?` : `Kill ${sheet.name}?`}
        upshot={upshot.filter(Boolean).join(' ')}
      >
        {isSold ? 'Sell to the Doc' : reward ? 'Kill for the bounty' : 'Kill'}
      </Confirm>
    </Cell>
  );
}

export function Captives({ ours, theirs }: { ours: Member[]; theirs: Member[] }) {
  const wings = [
    { title: 'Ours, in their hands', members: ours, Card: Ours },
    { title: 'Theirs, in our hands', members: theirs, Card: Theirs },
  ].filter(({ members }) => members.length);
  return (
    <>
      <header class="pane-head">
        <h2>Captives</h2>
        {ours.length > 0 && <Payer />}
      </header>
      <Receipt />
      {wings.map(({ title, members, Card }) => (
        <div key={title} class="labelled">
          <h3 class="ruled">{title}</h3>
          <ul class="cells" aria-label={title}>
            {members.map((member) => (
              <Card key={member.id} member={member} />
            ))}
          </ul>
        </div>
      ))}
      {!wings.length && (
        <Bare icon="captive">
          <p>Nobody is in chains. A fighter who goes out of action in a lost battle may be taken.</p>
        </Bare>
      )}
    </>
  );
}
