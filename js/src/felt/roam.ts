const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function center(element: Element): [number, number] {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/** Let an arrow key move the focus to the nearest button in that direction. */
export function roam(event: KeyboardEvent, area: HTMLElement) {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [x, y] = center(event.target as Element);
  let best: { button: HTMLElement; cost: number } | undefined;
  for (const button of area.querySelectorAll("button")) {
    const [toX, toY] = center(button);
    const ahead = (toX - x) * direction[0] + (toY - y) * direction[1];
    const aside = Math.abs((toX - x) * direction[1] - (toY - y) * direction[0]);
    const cost = ahead + (direction[0] ? 8 : 2) * aside;
    if (ahead > 20 && (!best || cost < best.cost)) best = { button, cost };
  }
  best?.button.focus();
}
