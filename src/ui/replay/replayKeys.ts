import { audiencesOf } from '../../present/replay/audiences';
import { type Binding, dispatchKey, lookBindings } from '../battle/input/lookKeys';
import { toggle } from '../battle/viewActions';
import type { Booth } from './context';
import { KeysDialog } from './dialogs/KeysDialog';
import { REPLAY_SPEEDS } from './Projector';

const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();

function nextAudience({ session }: Booth) {
  const record = session.record.value;
  const audiences = audiencesOf(record).map(({ value }) => value);
  session.rethread(record, audiences[(audiences.indexOf(session.audience.value) + 1) % audiences.length]);
}

function bindings(booth: Booth, event: KeyboardEvent): Binding[] {
  const { session, helm, dialog, showing, following } = booth;
  const { turns, rounds, marks } = session.reel.value;
  const step = (way: 1 | -1) => () => (event.shiftKey ? session.skip(turns, way) : session.step(way));
  const skip = (among: readonly number[], way: 1 | -1) => () => session.skip(among, way);
  const marked = marks.flatMap(({ kind, moment }) => (kind === 'round' ? [] : moment));
  const open = (Dialog: Booth['dialog']['value']) => () => {
    dialog.value = Dialog;
  };
  const speedKey = (speed: number, place: number): Binding => [
    [String(place + 1)],
    () => {
      session.speed.value = speed;
    },
  ];
  return [
    [[' '], () => session.toggle(session.way.value || 1)],
    [['b'], () => session.toggle(-1)],
    [['arrowleft'], step(-1)],
    [['arrowright'], step(1)],
    [['arrowup'], skip(rounds, -1)],
    [['arrowdown'], skip(rounds, 1)],
    [[','], skip(marked, -1)],
    [['.'], skip(marked, 1)],
    [['home'], skip([], -1)],
    [['end'], skip([], 1)],
    ...REPLAY_SPEEDS.map(speedKey),
    [['f'], () => toggle(following)],
    [['v'], () => nextAudience(booth)],
    [['?'], open(KeysDialog)],
    ...showing.features.map(({ hotkey, Dialog }): Binding => [[hotkey.toLowerCase()], open(Dialog)]),
    [['escape'], () => (document.activeElement?.closest('.hud') ? focus('.board') : helm.inspect(undefined))],
    ...lookBindings(booth, event, session.world.value.activation?.fighter),
  ];
}

export const handleKey = (booth: Booth, event: KeyboardEvent) => dispatchKey(event, () => bindings(booth, event));
