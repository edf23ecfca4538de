import { expect, test } from 'vitest';
import { seededDice } from '../../../src/rules/dice';
import { Table } from '../support/campaign';
import { commandLine, expectComplaint } from '../support/commandLine';

const { run, output } = commandLine();
const file = JSON.stringify({ ...new Table({ mode: 'gm' }).fund(123).campaign, dice: seededDice('report') });

test('a campaign’s report has a gang’s bank only for that gang', () => {
  const own = JSON.parse(output('campaign report - --for crimson-vipers --format bbcode --no-sheets --json', file));
  expect(own).toMatchObject({ format: 'bbcode', week: 1, text: expect.stringContaining('[b]Bank[/b]: 123 thrones') });
  expect(own.text).not.toContain('Experience Points');
  expect(output('campaign report -', file)).not.toContain('123');
});

test('a week that has not come is refused', () =>
  expectComplaint(run(['campaign', 'report', '-', '--week', '9'], file), 'there is no week 9'));
