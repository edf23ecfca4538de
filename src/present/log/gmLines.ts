import type { Audience } from '../../battle/audience';
import type { EventOf } from '../../battle/events';
import { membersOf } from '../../battle/queries/fighters';
import { HUMAN } from '../../battle/setup';
import type { World } from '../../battle/world';
import { teamName } from '../result';
import type { LogLine, Phrase } from './logLine';

export const audienceName = (world: World, audience: Audience) =>
  audience === 'all' ? 'Everyone' : audience === 'gm' ? 'GM only' : teamName(world, audience);

export const secrecy = (world: World, audience: Audience) =>
  audience === 'all' ? undefined : audienceName(world, audience);

export const rulingLine = ({ fighter, text }: EventOf<'ruled'>): LogLine => ({
  kind: 'action',
  words: fighter === undefined ? [text] : [{ fighter }, text],
  override: true,
});

export const narrationLine = ({ text, audience }: EventOf<'narrated'>, world: World): LogLine => ({
  kind: 'story',
  words: [text],
  secret: secrecy(world, audience),
});

export const thrownLine = (
  { expression, label, audience, handfuls, total }: EventOf<'diceThrown'>,
  world: World,
): LogLine => ({
  kind: 'action',
  words: [`The GM rolls ${expression.trim().toUpperCase()}${label ? ` for ${label}` : ''}`],
  dice: handfuls.flatMap(({ sides, faces }) => faces.map((face) => ({ face, sides }))),
  outcome: { text: String(total), tone: 'plain' },
  secret: secrecy(world, audience),
});

export function handOverLine({ fighters, controller }: EventOf<'handedOver'>, world: World): LogLine {
  const side = world.side[fighters[0]];
  const whole = fighters.length > 1 && membersOf(world, side).every((id) => fighters.includes(id));
  const names: Phrase[] = whole
    ? [{ side }]
    : fighters.flatMap((fighter, place) => [...(place ? [', '] : []), { fighter }]);
  const taker = controller === HUMAN ? 'A person' : `The computer (${controller})`;
  return { kind: 'action', words: [`${taker} takes over `, ...names] };
}
