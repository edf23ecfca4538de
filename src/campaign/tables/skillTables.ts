import type { Skill } from '../../content/items';
import type { Table } from './table';

/** The pack already says where each skill stands on its table. */
export function skillTables(skills: readonly Skill[]): Record<string, Table> {
  const tableFor = (name: string): Table => ({
    name: `${name} skills`,
    die: 'D6',
    rows: skills
      .filter(({ table }) => table === name)
      .map(({ id, name, roll }) => ({
        on: String(roll),
        id,
        name,
        text: '',
        tone: 'plain',
        nothing: false,
        effects: [{ do: 'learn', skill: id }],
      })),
  });
  const names = new Set(skills.flatMap(({ table }) => table ?? []));
  return Object.fromEntries([...names].map((name) => [`skills-${name.toLowerCase()}`, tableFor(name)]));
}
