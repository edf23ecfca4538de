import { scarredStats } from '../../campaign/gangs/shares';
import { balanceOf } from '../../campaign/ledger';
import { injuriesText } from '../../campaign/pasting/injuries';
import type { Member } from '../../campaign/state/member';
import { type Game, gangOf } from '../../campaign/step';
import { JOINER } from '../../gang/sheets/text/shield';
import { type SheetFormat, writeSheet } from '../../gang/sheets/writeSheet';

/** A forum sheet that pastes back as the same fighter. Its stats count lasting injuries, and not passing ailments. */
export function campaignSheet(game: Game, member: Member, format: SheetFormat = 'text') {
  const { sheet, scars, ailments, owner, captivity } = member;
  const { campaign, rules } = game;
  const player = campaign.mode === 'gm' && campaign.players.find(({ id }) => id === owner);
  const passing = [...(captivity ? ['Captive'] : []), ...ailments.map(({ name }) => name)];
  const bio = {
    ...sheet.bio,
    'Gang Name': gangOf(game, member.gang).name,
    ...(player && { Player: player.name, Thrones: String(balanceOf(game, player.id)) }),
    Injuries: injuriesText(rules.market, scars) || 'none',
    ...(passing.length > 0 && { 'For now': passing.join(', ') }),
  };
  const text = writeSheet(rules.market, { ...sheet, bio, stats: scarredStats(game, member) }, format);
  // A forum would take it for a mention.
  return text.replace(/(?<!\\)@(?!\u2060)/g, `@${JOINER}`);
}
