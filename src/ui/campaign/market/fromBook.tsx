import type { FunctionComponent } from 'preact';
import { useLoaded } from '../../common/hooks/useLoaded';

/** One of a book's components, which is fetched only when it is shown. */
export const fromBook =
  <Props extends object>(load: () => Promise<FunctionComponent<Props>>) =>
  (props: Props) => {
    const { value: Loaded, error } = useLoaded(load, []);
    if (Loaded) return <Loaded {...props} />;
    return <p class={error ? 'bad' : 'note'}>{error ? 'This could not be loaded. Reload the page.' : 'Opening up…'}</p>;
  };
