import type { Newcomer, Share } from '../../../campaign/gangs/shares';
import { thrones } from '../../../campaign/journal';
import { MOST_MEMBERS } from '../../../campaign/members/recruits';
import type { Livery } from '../../../content/look';
import { counted } from '../../../content/words';
import { Switch } from '../../common/controls/Switch';
import { keepSignals } from '../../common/keepSignals';
import { PasteDialog } from '../../gangs/paste/PasteDialog';
import { CareerFields } from './CareerFields';
import { GamePasting } from './GamePasting';
import { type Estate, Holdings } from './Holdings';
import { gangFileOf } from './shares';

const SHEET = `Player: Ann
Thrones: 45

Name: Sable Okoro
Rank: Gang Champion, leader
XP: 143
Weapons: chainsword, laspistol
Armour: flak
Injuries: chest wound, lost left eye
WS 4 BS 3 S 3 T 3 W 2 I 4 A 2 Ld 8
`;

const GAME = `Gang: Crimson Vipers
Bank: 210
Territories: Drinking Hole (North Cirset), 2x Slag

${SHEET}
Player: Bo
Thrones: 12

Name: Tock
Rank: Ganger
XP: 38
Weapons: autogun, knife
Injuries: smashed leg
WS 3 BS 4 S 3 T 3 W 1 I 3 A 1 Ld 7
`;

/** Escape is easily pressed by mistake, so a post is kept until it is added or cancelled. */
const pasting = new GamePasting();
keepSignals('pasted game', pasting.given);

export interface Pasted extends Estate {
  name?: string;
  shares: Share[];
}

interface PasteGameProps {
  livery: Livery;
  /** Those that they would join. */
  fighters: readonly Newcomer[];
  /** It takes a whole gang, and not only one player's fighters. */
  whole?: boolean;
  onAdd(pasted: Pasted): void;
  onClose(): void;
}

function doubtsAbout(whole: boolean) {
  const players = pasting.players.value;
  const { territories, bank } = pasting.estate.value;
  return [
    ...players.map(({ doubt }) => doubt),
    whole &&
      players.length > 1 &&
      players.some(({ name }) => !name) &&
      'Some sheets name no player, so they go to one of their own.',
    !whole &&
      players.length > 1 &&
      'The sheets are not all one player’s, but all go to this one, with the purses added up.',
    !whole &&
      (territories?.length || bank !== undefined) &&
      'Territories and a bank are a whole gang’s, so they are not taken here.',
  ].filter((doubt) => typeof doubt === 'string');
}

function Summary({ whole, doubts }: { whole: boolean; doubts: string[] }) {
  const { name } = pasting.post.value.gang;
  const isHurt = pasting.players.value.some(({ careers }) => careers.some(({ scars }) => scars.length));
  if (!whole && !isHurt && !doubts.length) return null;
  return (
    <div class="pasted-gang">
      {doubts.map((doubt) => (
        <p key={doubt} class="paste-complaint">
          {doubt}
        </p>
      ))}
      {whole && (
        <>
          <h3>{name ?? 'The gang'}</h3>
          <p>
            {pasting.players.value
              .map(
                ({ name: player, purse = 0, careers }) =>
                  `${player || 'No player'}: ${counted(careers.length, 'fighter')} and ${thrones(purse)}.`,
              )
              .join(' ')}{' '}
            Veterans are taken as they are, whatever they cost.
          </p>
          <Holdings estate={pasting.estate.value} onChange={(estate) => pasting.hold(estate)} />
        </>
      )}
      {isHurt && (
        <Switch
          on={!pasting.unhurt.value}
          onChange={(on) => {
            pasting.unhurt.value = !on;
          }}
        >
          Stats already count injuries
        </Switch>
      )}
    </div>
  );
}

export function PasteGame({ livery, fighters, whole = false, onAdd, onClose }: PasteGameProps) {
  const gang = gangFileOf(fighters, livery);
  const seed = pasting.post.value.readings[0]?.fighter.name ?? '';
  const doubts = doubtsAbout(whole);
  const unread = pasting.players.value.flatMap(({ careers }) => careers.flatMap((career) => career.doubts));
  return (
    <PasteDialog
      pasting={pasting}
      gang={gang}
      seed={seed}
      most={MOST_MEMBERS}
      more={{
        welcome: `For a game under way, add Injuries, Player and Thrones lines${whole ? ', and the gang’s Territories and Bank' : ''}.`,
        example: whole ? GAME : SHEET,
        doubts: doubts.length + unread.length + pasting.post.value.warnings.length,
        summary: <Summary whole={whole} doubts={doubts} />,
        about: (reading) => <CareerFields reading={reading} pasting={pasting} />,
      }}
      onAdd={() =>
        onAdd({ name: pasting.post.value.gang.name, ...pasting.estate.value, shares: pasting.shares(gang, seed) })
      }
      onClose={onClose}
    />
  );
}
