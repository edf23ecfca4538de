// Settlement week's shops, which are fetched only for a campaign that uses the book.
export { Dealers } from './Dealers';
export { Doc } from './Doc';
export { Streets } from './Streets';
export { Weaponsmith } from './Weaponsmith';
