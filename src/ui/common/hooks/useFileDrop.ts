import { useEffect, useState } from 'preact/hooks';

/** Takes files dropped anywhere on the page, unless a part of it took them first. Tells whether any are held over it. */
export function useFileDrop(onDrop: (files: File[]) => void) {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const visit = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        setHovering(type === 'dragover');
        if (type === 'drop' && !event.defaultPrevented) onDrop([...event.dataTransfer.files]);
        event.preventDefault();
      };
      addEventListener(type, listener, { signal: visit.signal });
    }
    return () => visit.abort();
  }, []);
  return hovering;
}
