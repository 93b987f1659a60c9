import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** How much of the page around an element can be seen at once. */
export function windowHeight(element: Element): number {
  const notebook = element.closest(".jp-WindowedPanel-outer");
  if (notebook) return notebook.clientHeight;
  // A frame, as in Colab, grows with what it holds.
  return window.parent === window ? document.documentElement.clientHeight : Infinity;
}

/** An element's size, and its window's. A hidden one keeps its last, so nothing jumps on return. */
export function useSize(element: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState({ width: 880, height: 0, windowHeight: Infinity });
  useLayoutEffect(() => {
    const node = element.current;
    if (!node) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = node;
      if (width) setSize({ width, height, windowHeight: windowHeight(node) });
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
