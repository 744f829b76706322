import { html } from './dom';

export interface Block {
  /** In pixels, until the real height is known. */
  estimate: number;
  render(): Node[];
}

const NEAR = '1200px 0px';

/** Keeps in the document only the blocks near the viewport. Each of the others is an empty box of the same height. */
export class LazyList {
  private boxes = new Map<Element, Block>();
  private readonly observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting, boundingClientRect } of changes) {
        if (isIntersecting) this.fill(target);
        else if (target.firstChild && !target.contains(document.activeElement))
          this.empty(target, boundingClientRect.height);
      }
    },
    { rootMargin: NEAR },
  );

  constructor(private readonly container: HTMLElement) {}

  /** The block at `start` is rendered at once, and so is the one above it, whose change of height would otherwise move it. */
  show(blocks: Block[], start = 0): void {
    this.observer.disconnect();
    this.boxes = new Map(blocks.map((block) => [this.empty(html('div'), block.estimate), block]));
    const boxes = [...this.boxes.keys()];
    this.container.replaceChildren(...boxes);
    for (const box of boxes.slice(Math.max(0, start - 1), start + 1)) this.fill(box);
    this.watch();
  }

  /** Renders everything, for printing, until `watch` is called. */
  fillAll(): void {
    this.observer.disconnect();
    for (const box of this.boxes.keys()) this.fill(box);
  }

  watch(): void {
    for (const box of this.boxes.keys()) this.observer.observe(box);
  }

  private fill(box: Element): void {
    if (box.firstChild) return;
    box.append(...(this.boxes.get(box)?.render() ?? []));
    (box as HTMLElement).style.height = '';
  }

  private empty(box: Element, height: number): Element {
    box.replaceChildren();
    (box as HTMLElement).style.height = `${height}px`;
    return box;
  }
}
