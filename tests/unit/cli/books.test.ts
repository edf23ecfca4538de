import { expect, test } from 'vitest';
import { commandLine } from '../support/commandLine';

const { output } = commandLine();

test('check shows the scores that a book adds to a sheet', () => {
  const sheet =
    'Name: Karrie\nCareer: Ex-Guardsman\nM WS BS S T W I A Dex Ld Int WP Cl Fel\n4 3 4 3 3 8 3 1 7 7 7 7 7 6';
  expect(output('check - --books dark-millennium', sheet)).toMatch(/Scores .*Fellowship 6.*Wound pool 8/);
});

test('sim names the books that its gangs bring', () =>
  expect(output('sim --gang sappers --gang pit-fighters --ai rush --battles 1 --jobs 1')).toContain('Books: Malice'));
