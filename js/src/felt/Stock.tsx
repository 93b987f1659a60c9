import { Art } from "../shared/Card";
import { plural } from "../shared/words";
import type { Mark } from "./Slot";

interface Props {
  count: number;
  due: boolean;
  mark: Mark;
  onClick(event: MouseEvent): void;
}

export function Stock({ count, due, mark, onClick }: Props) {
  return (
    <div class="kc-middle">
      <button
        type="button"
        class="kc-stock"
        data-move={due ? "draw" : undefined}
        data-empty={!count || undefined}
        data-mark={mark}
        aria-label={
          due
            ? plural(
                "Draw from the stock: {count} card",
                "Draw from the stock: {count} cards",
                count,
              )
            : plural("Stock: {count} card", "Stock: {count} cards", count)
        }
        onClick={onClick}
      >
        {count > 0 && <Art name="back" />}
        <b>{count || "empty"}</b>
        {due && <span class="kc-tag">Draw</span>}
      </button>
    </div>
  );
}
