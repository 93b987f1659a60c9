import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** How much of the page around an element can be seen at once. */
export function windowHeight(element: Element): number {
  const notebook = element.closest(".jp-WindowedPanel-outer");
  if (notebook) return notebook.clientHeight;
  // A frame, as in Colab, grows with what it holds.
  return window.parent === window ? document.documentElement.clientHeight : Infinity;
}

/**
 * An element's size, and its window's. A hidden one keeps its last, so nothing jumps on return.
 * It `fills` where base.css gives it a height to grow into, whatever it holds.
 */
export function useSize(element: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState({ width: 880, height: 0, windowHeight: Infinity, fills: false });
  useLayoutEffect(() => {
    const node = element.current;
    if (!node) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = node;
      const fills = getComputedStyle(node).getPropertyValue("--kc-fills").trim() === "1";
      if (width) setSize({ width, height, windowHeight: windowHeight(node), fills });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(node);
    // A notebook lays out its panels in the frame after.
    const measureSoon = () => requestAnimationFrame(() => requestAnimationFrame(measure));
    addEventListener("resize", measureSoon);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measureSoon);
    };
  }, [element]);
  return size;
}
