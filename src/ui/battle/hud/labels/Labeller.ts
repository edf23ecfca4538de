// Keeps the labels of a layer in place. It measures them only once the page has been laid out, and moves only what has moved.
import type { Point } from '../../../../art/projection';
import type { Gallery } from '../../context';
import { inPixels, type Label, placeLabels, type Screen } from './placeLabels';

const TAG_SLANT_PX = 6;
const BADGE_GAP_PX = 3;
/** In the picture's own pixels. */
const BEACON_HEIGHT = 60;
/** The odds panel is left out, since it comes and goes with the pointer. */
const PANELS = '.goal, .tools, .card, .desk, .log, .dock .actions';

interface Styled {
  element: HTMLElement;
  /** What was last written to its style. */
  styles: Record<string, string>;
}

interface Kept extends Label, Styled {
  fighter: number;
  cell: number | undefined;
}

export class Labeller {
  private labels = new Map<Element, Kept>();
  private screen: Screen = { across: innerWidth, down: innerHeight, panels: [] };
  private window: DOMRect | undefined;
  private zoom = '';
  private stale = true;
  private readonly changes = new MutationObserver(() => this.list());
  private readonly sizes = new ResizeObserver((resized) => this.measure(resized));
  private watched = new Set<Element>();
  /** The tags' sheet, which moves with the camera so that they need not. */
  private readonly feet: Styled;

  constructor(
    private readonly layer: HTMLElement,
    private readonly gallery: Gallery,
  ) {
    this.feet = { element: layer.querySelector('.feet') as HTMLElement, styles: {} };
    for (const holder of [layer, this.feet.element]) this.changes.observe(holder, { childList: true });
    this.sizes.observe(layer);
    this.list();
    gallery.everyFrame.add(this.follow);
  }

  close() {
    this.changes.disconnect();
    this.sizes.disconnect();
    this.gallery.everyFrame.delete(this.follow);
  }

  private list() {
    const elements = this.layer.querySelectorAll<HTMLElement>(':scope > [data-anchor], .feet > *');
    this.labels = new Map(Array.from(elements, (element) => [element, this.labels.get(element) ?? this.keep(element)]));
    const watched = new Set([...this.layer.querySelectorAll('.tag, .badge'), ...document.querySelectorAll(PANELS)]);
    for (const element of this.watched) if (!watched.has(element)) this.sizes.unobserve(element);
    for (const element of watched) if (!this.watched.has(element)) this.sizes.observe(element);
    this.watched = watched;
    this.stale = true;
  }

  private keep(element: HTMLElement): Kept {
    const { anchor, fighter, at, always } = element.dataset;
    // A tag comes and goes as its fighter gets off and on a mount.
    this.changes.observe(element, { childList: true });
    return {
      element,
      anchor: anchor as Label['anchor'],
      always: always !== undefined,
      fighter: Number(fighter),
      cell: at ? Number(at) : undefined,
      styles: {},
    };
  }

  private measure(resized: ResizeObserverEntry[]) {
    for (const { target } of resized) {
      const label = this.labels.get(target.parentElement as Element);
      if (!label) continue;
      const { offsetWidth, offsetTop } = target as HTMLElement;
      label.width = offsetWidth + (label.anchor === 'badge' ? BADGE_GAP_PX : -TAG_SLANT_PX);
      label.height = -offsetTop - BADGE_GAP_PX;
    }
    const panels = Array.from(document.querySelectorAll(PANELS), (panel) => panel.getBoundingClientRect());
    this.screen = { across: innerWidth, down: innerHeight, panels };
    this.stale = true;
    this.follow();
  }

  private pointOf({ cell, fighter, anchor }: Kept): Point | undefined {
    const { stage } = this.gallery;
    if (cell !== undefined) {
      const { x, y } = stage.view.pointIn(cell);
      return { x, y: y - BEACON_HEIGHT };
    }
    // After a seek or a rewind, a label may outlast its figure by a frame.
    if (stage.scenery.troupe.figures[fighter])
      return stage.pointOf(fighter, anchor === 'top' || anchor === 'badge' ? 'top' : 'foot');
  }

  private follow = () => {
    const { rig } = this.gallery.stage;
    const [window, zoom] = [this.gallery.window.peek(), rig.zoom.toFixed(4)];
    // A panel may have come or gone.
    if (window !== this.window) this.list();
    let moved = this.stale || window !== this.window;
    for (const label of this.labels.values()) {
      const point = this.pointOf(label);
      const at = point && rig.toScreen(point);
      moved ||= at?.x !== label.at?.x || at?.y !== label.at?.y;
      label.at = at;
    }
    if (zoom !== this.zoom) this.layer.style.setProperty('--zoom', zoom);
    Object.assign(this, { window, zoom, stale: false });
    if (!moved) return;
    const origin = rig.toScreen({ x: 0, y: 0 });
    restyle(this.feet, 'translate', inPixels(origin));
    placeLabels(this.labels.values(), window, this.screen, origin, restyle);
  };
}

function restyle({ element, styles }: Styled, property: string, value: string) {
  if (styles[property] !== value) element.style.setProperty(property, value);
  styles[property] = value;
}
