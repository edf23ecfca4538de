import { isUnwanted } from '../../../../books/settlement-week/town/selling';
import { Odds } from '../Odds';
import { Selling } from '../Selling';

export const Dealers = () => (
  <>
    <Odds table="town-selling" />
    <Selling isUnwanted={isUnwanted} />
  </>
);
