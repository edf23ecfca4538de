import '../founding/founding.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Charter, homesOpen } from '../../../campaign/founding';
import { HIRE_BUDGET, type Share } from '../../../campaign/gangs/shares';
import { placeOf } from '../../../campaign/map/routes';
import type { Player } from '../../../campaign/state/gang';
import type { CoreCommand } from '../../../campaign/submit';
import { bookName } from '../../../ruleset/books/library';
import { packsWithin } from '../../../storage/packs';
import { Switch } from '../../common/controls/Switch';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Overlay } from '../../common/Overlay';
import { useCampaign } from '../context';
import { ShareBooks } from '../founding/books';
import { Colours } from '../founding/Colours';
import { newCharter, newDraft } from '../founding/draft';
import { Muster } from '../founding/Muster';
import { ShareEditor } from '../founding/ShareEditor';
import { Row, Select, TextField } from './controls';
import { gangsAfoot, pickedFrom } from './pickers';
import { RulingButton } from './ruling';
import { useDraft } from './useDraft';

interface Closing {
  onClose(): void;
}

const Pooling = ({ on, onChange }: { on: boolean; onChange(on: boolean): void }) => (
  <Switch on={on} onChange={onChange}>
    {HIRE_BUDGET} thrones in all
  </Switch>
);

/** The builder sells from the campaign's books, and from those of its packs that this browser has too. */
function CampaignWares({ children }: { children: ComponentChildren }) {
  const { books, packs = [] } = useCampaign().campaign;
  const { value: here = [] } = useLoaded(() => packsWithin(books), []);
  const kept = here.filter((id) => packs.some(({ name }) => name === bookName(id)));
  return <ShareBooks.Provider value={[...books, ...kept]}>{children}</ShareBooks.Provider>;
}

function Finish({ command, onClose, children }: Closing & { command: CoreCommand; children: ComponentChildren }) {
  const { seat } = useCampaign();
  return (
    <footer class="gm-foot">
      <p class="note" role="status">
        {seat.whyNot(command)}
      </p>
      <RulingButton class="button primary" command={command} onDone={onClose}>
        {children}
      </RulingButton>
    </footer>
  );
}

/** With `player`, it is one who starts afresh. */
export function JoinDialog({ gang: first, player, onClose }: Closing & { gang: string; player?: Player }) {
  const { game, campaign } = useCampaign();
  const [share, setShare] = useDraft<Share>(`share ${player?.id}`, () => ({ name: player?.name ?? '', fighters: [] }));
  const [id, setId] = useState(first);
  const [pooled, setPooled] = useDraft('pooled', () => Boolean(campaign.pooled));
  const gangs = gangsAfoot(game);
  const gang = pickedFrom(gangs, id);
  if (!gang) return null;
  return (
    <Overlay class="gm-join" title={player ? `${player.name} starts afresh` : 'A player joins'} onClose={onClose}>
      <Row>
        <Select label="Gang" options={gangs} value={gang.id} onChange={setId} />
        <Pooling on={pooled} onChange={setPooled} />
      </Row>
      <CampaignWares>
        <ShareEditor share={share} onChange={setShare} livery={gang.livery} pooled={pooled} title={player?.name} />
      </CampaignWares>
      <Finish
        command={{ type: 'join', gang: gang.id, share, pooled, player: player?.id }}
        onClose={() => [setShare(undefined), onClose()]}
      >
        Join the gang
      </Finish>
    </Overlay>
  );
}

export function NewGangDialog({ onClose }: Closing) {
  const { game, campaign } = useCampaign();
  const homes = homesOpen(game).map(({ id }) => id);
  const [charter, setCharter] = useDraft('charter', () => {
    const others = campaign.gangs.map(({ id, name, livery, home }) => ({
      ...{ name, livery, home },
      shares: campaign.players.flatMap((player) => (player.gang === id ? { name: player.name, fighters: [] } : [])),
    }));
    return newCharter(others, homes);
  });
  const [pooled, setPooled] = useDraft('pooled', () => Boolean(campaign.pooled));
  const change = (part: Partial<Charter>) => setCharter({ ...charter, ...part });
  const places = [...new Set([...homes, charter.home])].map((id) => placeOf(game, id));
  return (
    <Overlay class="gm-join wide" title="Add a whole gang" onClose={onClose}>
      <Row>
        <TextField label="Name" value={charter.name} onChange={(name) => change({ name })} />
        <Select label="Home" options={places} value={charter.home} onChange={(home) => change({ home })} />
        <Pooling on={pooled} onChange={setPooled} />
        <Colours livery={charter.livery} onChange={(livery) => change({ livery })} />
      </Row>
      <CampaignWares>
        <Muster draft={{ ...newDraft(), mode: 'gm', pooled, gangs: [charter] }} place={0} onChange={change} />
      </CampaignWares>
      <Finish command={{ type: 'charter', charter, pooled }} onClose={() => [setCharter(undefined), onClose()]}>
        Bring them in
      </Finish>
    </Overlay>
  );
}
