// Keep the keyboard inside a widget. Unprotected, `x` or `d d` would delete the notebook's cell.

/** The focused element, if it is inside `root`. Works in marimo's shadow DOM too. */
export function focusedIn(root: Element): HTMLElement | null {
  const active = (root.getRootNode() as Document | ShadowRoot).activeElement;
  return root.contains(active) ? (active as HTMLElement) : null;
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
  for (const type of ["keydown", "keyup", "keypress"]) {
    host.addEventListener(type, (event) => event.stopPropagation(), options);
  }

  const rescue = new MutationObserver(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) {
      host.querySelector<HTMLElement>(".kc-root")?.focus({ preventScroll: true });
    }
  });
  rescue.observe(host, { childList: true, subtree: true });
  return () => {
    listening.abort();
    rescue.disconnect();
  };
}
