const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const savedAtText = (time: number) => WHEN.format(time);
