import { percent } from '../../../present/wording';

export const Chance = ({ of }: { of: number }) => <data value={of}>{percent(of, 1)}</data>;
