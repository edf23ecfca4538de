import { address } from '../../address';

/** What the address says that the tab opens on. */
export const useFocus = () => address.value.query.get('focus');
