// On a laptop a new widget often starts below the fold, or above it as the next cell is shown.
import { windowHeight } from "./size";

/** Scroll as little as shows all of an element, or else its top. */
export function reveal(element: HTMLElement) {
  const fits = element.offsetHeight <= windowHeight(element);
  element.scrollIntoView({ block: fits ? "nearest" : "start" });
}

export function bringIntoView(host: HTMLElement): () => void {
  if (!isFirstSinceInput()) return () => {};
  const observer = new IntersectionObserver(([entry]) => {
    if (!entry?.isIntersecting) return;
    observer.disconnect();
    if (entry.intersectionRect.height < entry.boundingClientRect.height - 1) reveal(host);
  });
  observer.observe(host);
  // After that, somebody scrolling past mustn't be tugged.
  setTimeout(() => observer.disconnect(), 500);
  return () => observer.disconnect();
}

/** Of widgets that come together, as a page loads, the later ones mustn't push the first away. */
function isFirstSinceInput(): boolean {
  const page = document.documentElement.dataset; // each widget has its own copy of this module
  if (page.kcRevealed) return false;
  page.kcRevealed = "true";
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => delete page.kcRevealed, { capture: true, once: true });
  }
  return true;
}
