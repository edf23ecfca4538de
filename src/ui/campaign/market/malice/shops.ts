// Malice's screens, which are fetched only for a campaign that uses the book.
export { Quartermaster } from './Quartermaster';
export { Soften } from './Soften';
export { TradeIns } from './TradeIns';
