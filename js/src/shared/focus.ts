// Keep the keyboard inside a widget. Unprotected, `x` or `d d` would delete the notebook's cell.

/** The focused element, if it is inside `root`. Works in marimo's shadow DOM too. */
export function focusedIn(root: Element): HTMLElement | null {
  const active = (root.getRootNode() as Document | ShadowRoot).activeElement;
  return root.contains(active) ? (active as HTMLElement) : null;
}

const focusRoot = (host: HTMLElement) =>
  host.querySelector<HTMLElement>(".kc-root")?.focus({ preventScroll: true });

/** On a page that is only a widget, the keys are its own unless a link or a field has the focus. */
export function claimKeyboard(host: HTMLElement): () => void {
  // In a frame, taking the focus unasked would take the keys from the page around it.
  const mayClaim = () => window === top || document.hasFocus();
  const claim = () => mayClaim() && document.activeElement?.contains(host) && focusRoot(host);
  // A view is often drawn before it is in the page, when it can't take the focus.
  const arrival = new ResizeObserver(claim);
  arrival.observe(host);
  document.addEventListener("click", claim);
  return () => {
    arrival.disconnect();
    document.removeEventListener("click", claim);
  };
}

/** Saving is the one shortcut that is still the notebook's, so it is pressed again just outside. */
function passOnSave(event: KeyboardEvent, host: HTMLElement) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // On a keyboard with no Latin letters, the key goes by its place.
  if (!(/^[a-z]$/i.test(event.key) ? /s/i.test(event.key) : event.code === "KeyS")) return;
  const unanswered = host.parentElement?.dispatchEvent(new KeyboardEvent("keydown", event));
  if (unanswered === false) event.preventDefault();
}

export function guardKeyboard(host: HTMLElement): () => void {
  let focused: HTMLElement | null = null;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const remember = (event: Event) => {
    focused = event.target as HTMLElement;
    // JupyterLab and Notebook 7 only agree on this mark when it is on the focused element itself.
    focused.setAttribute("data-lm-suppress-shortcuts", "true");
    // The notebook would otherwise go into command mode, and may take the focus for its cell.
    event.stopPropagation();
  };
  const forget = () => {
    // Removing the focused element fires this too, just before it goes: wait and see which it was.
    setTimeout(() => {
      if (!focusedIn(host)) focused = null;
    });
  };
  host.addEventListener("focusin", remember, options);
  host.addEventListener("focusout", forget, options);
  host.addEventListener("keydown", (event) => passOnSave(event, host), {
    ...options,
    capture: true,
  });
  for (const type of ["keydown", "keyup", "keypress"]) {
    host.addEventListener(type, (event) => event.stopPropagation(), options);
  }

  const rescue = new MutationObserver(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) {
      focusRoot(host);
    }
  });
  rescue.observe(host, { childList: true, subtree: true });
  return () => {
    listening.abort();
    rescue.disconnect();
  };
}
