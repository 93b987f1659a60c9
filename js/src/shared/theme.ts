// A widget is dark when its page is. Lab, Notebook and marimo state their theme in `color-scheme`,
// whatever the system prefers; a page that allows both schemes leaves it to the system.

export function followTheme(host: HTMLElement): () => void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    const allowed = allowedSchemes(host);
    const dark = allowed.includes("dark") && (system.matches || !allowed.includes("light"));
    host.toggleAttribute("data-dark", dark);
  };
  follow();
  system.addEventListener("change", follow);
  const page = new MutationObserver(follow);
  for (const node of [document.documentElement, document.body]) {
    page.observe(node, { attributes: true });
  }
  // A view is often drawn before it is in the page, when it has no style to read.
  const arrival = new ResizeObserver(follow);
  arrival.observe(host);
  return () => {
    system.removeEventListener("change", follow);
    page.disconnect();
    arrival.disconnect();
  };
}

function allowedSchemes(host: HTMLElement): string {
  const { colorScheme } = getComputedStyle(host);
  if (colorScheme !== "normal") return colorScheme;
  return document.querySelector<HTMLMetaElement>('meta[name="color-scheme"]')?.content ?? "";
}
