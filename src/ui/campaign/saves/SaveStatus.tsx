import { useSeat } from './seat';

export const SaveStatus = () => <span role="status">{useSeat().host.unsaved.value ? 'Not saved' : 'Saved'}</span>;
