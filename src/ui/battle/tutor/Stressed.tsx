/** Words between stars are stressed. */
export const Stressed = ({ text }: { text: string }) => (
  <>{text.split('*').map((words, place) => (place % 2 ? <b key={place}>{words}</b> : words))}</>
);
