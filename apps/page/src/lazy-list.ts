import { html } from './dom';

export interface Block {
  /** In pixels, until the real height is known. */
  estimate: number;
  /** At least one node. */
  render(): Node[];
}

/** Where the reader is. It goes by a block, since the heights above that are estimates. */
export interface Position {
  block: number;
  /** Of the block, from the top of the viewport. */
  top: number;
  /** The link or button that has the focus, counted within its block, and how far that block is scrolled sideways. */
  focus?: { block: number; control: number; left: number };
}

const NEAR = 1200;

const controlsIn = (box?: Element): HTMLElement[] => [
  ...(box?.querySelectorAll<HTMLElement>('article, a, button') ?? []),
];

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
    { rootMargin: `${NEAR}px 0px` },
  );

  constructor(private readonly container: HTMLElement) {}

  /** The block at `start` is rendered at once. */
  show(blocks: Block[], start = 0): void {
    this.observer.disconnect();
    this.boxes = new Map(blocks.map((block) => [this.empty(html('div'), block.estimate), block]));
    const boxes = [...this.boxes.keys()];
    this.container.replaceChildren(...boxes);
    for (const box of boxes.slice(start, start + 1)) this.fill(box);
    this.watch();
  }

  position(): Position | null {
    const boxes = [...this.boxes.keys()];
    const block = boxes.findIndex((box) => box.getBoundingClientRect().bottom > 0);
    const top = boxes[block]?.getBoundingClientRect().top;
    if (top === undefined) return null;
    const focused = boxes.findIndex((box) => box.contains(document.activeElement));
    const control = controlsIn(boxes[focused]).findIndex((each) => each === document.activeElement);
    const left = boxes[focused]?.firstElementChild?.scrollLeft ?? 0;
    return { block, top, ...(control >= 0 && { focus: { block: focused, control, left } }) };
  }

  returnTo({ block, top, focus }: Position): void {
    const boxes = [...this.boxes.keys()];
    const box = boxes[block];
    if (!box) return;
    this.fill(box);
    this.scrollTo(box, top);
    if (!focus) return;
    controlsIn(boxes[focus.block])[focus.control]?.focus({ preventScroll: true });
    boxes[focus.block]?.firstElementChild?.scrollTo(focus.left, 0);
  }

  /** Puts an element `top` pixels down the viewport. What is near is rendered now, since that would move it later. */
  scrollTo(element: Element, top: number): void {
    const isDue = (box: Element): boolean => {
      const edges = box.getBoundingClientRect();
      return !box.firstChild && edges.bottom >= -NEAR && edges.top <= innerHeight + NEAR;
    };
    let due: Element[] = [];
    do {
      for (const box of due) this.fill(box);
      scrollBy(0, element.getBoundingClientRect().top - top);
      due = [...this.boxes.keys()].filter(isDue);
    } while (due.length > 0);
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
