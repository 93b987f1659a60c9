// On a laptop a new widget often starts with its hand and its instructions below the fold.

export function bringIntoView(host: HTMLElement): () => void {
  if (!isFirstSinceInput()) return () => {};
  const observer = new IntersectionObserver(([entry]) => {
    if (!entry?.isIntersecting) return;
    observer.disconnect();
    const cutOff = entry.intersectionRect.bottom < entry.boundingClientRect.bottom - 1;
    if (cutOff) host.scrollIntoView({ block: "nearest" });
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
