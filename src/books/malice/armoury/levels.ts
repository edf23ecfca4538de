// A mark that has levels is listed once for each.
import type { Body } from '../../../rules/body';

export const levelOf = ({ marks }: Body, mark: string) => marks.filter((id) => id === mark).length;

export const atLevel = (body: Body, mark: string, level: number): Body => ({
  ...body,
  marks: [...body.marks.filter((id) => id !== mark), ...Array<string>(Math.max(0, level)).fill(mark)],
});
