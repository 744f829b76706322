import { type Child, html } from './dom';
import { coveredHeight } from './controls';

/** Cards are rebuilt as they scroll into view, so the keys of what the reader unfolded are kept apart from them. */
export const unfolded = new Set<string>();

/** A long text with a button that shows all of it. Folded, it shows the excerpt, or else its first lines. */
export function foldable(key: string, body: HTMLElement, excerpt: Child): HTMLElement {
  const button = html('button', { type: 'button', class: 'more' });
  const whole = html('dd', {}, excerpt, body, button);
  const show = (isOpen: boolean): void => {
    unfolded[isOpen ? 'add' : 'delete'](key);
    whole.classList.toggle('folded', !isOpen);
    button.textContent = isOpen ? 'Show less' : 'Show all';
    button.setAttribute('aria-expanded', String(isOpen));
  };
  show(unfolded.has(key));
  button.addEventListener('click', () => {
    // If the start of the text is out of view, what the reader sees is the button, so that stays where it is.
    const isLeavingView = unfolded.has(key) && whole.getBoundingClientRect().top < coveredHeight();
    const steady = isLeavingView ? button : whole;
    const before = steady.getBoundingClientRect().top;
    show(!unfolded.has(key));
    scrollBy(0, steady.getBoundingClientRect().top - before);
  });
  body.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(':focus-visible')) show(true);
  });
  return whole;
}
