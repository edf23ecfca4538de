import { useEffect, useRef } from 'preact/hooks';
import { useLoaded } from '../common/hooks/useLoaded';
import { calm } from '../settings';

/** Someone who is only passing through does not pay for the scene. */
const SCENE_DELAY_MS = 500;

/** The menu does not wait for the rules or the art. Should they fail to come, the screen that needs them says so. */
const fetchPosses = async () => (await Promise.all([import('./Posses'), import('../Screens')]))[0].Posses;

/** The gangs first, and then their fight. Both keep to the `opening` that the menu leaves in the page's grid. */
export function Backdrop() {
  const parent = useRef<HTMLDivElement>(null);
  const opening = useRef<HTMLDivElement>(null);
  const { value: Posses } = useLoaded(fetchPosses, []);
  const still = calm.value;
  useEffect(() => {
    const venue = { parent: parent.current as HTMLElement, opening: opening.current as HTMLElement, calm: still };
    const visit = new AbortController();
    const start = () =>
      import('./livingScene')
        .then(({ showLivingScene }) => showLivingScene(venue, visit.signal))
        .catch((error) => visit.signal.aborted || console.error(error));
    // A tab that was opened in the background has no frames until it is looked at.
    const delay = setTimeout(() => requestAnimationFrame(start), SCENE_DELAY_MS);
    return () => {
      clearTimeout(delay);
      visit.abort();
      venue.parent.querySelector('.still')?.remove();
    };
  }, [still]);
  return (
    <>
      <div class="opening" ref={opening} aria-hidden="true">
        {Posses && <Posses />}
      </div>
      <div class="backdrop" ref={parent} aria-hidden="true" />
    </>
  );
}
