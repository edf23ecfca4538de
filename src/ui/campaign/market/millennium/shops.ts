// Dark Millennium's screens, which are fetched only for a campaign that uses the book.
export { Contracts } from './Contracts';
export { FreeTrader } from './FreeTrader';
