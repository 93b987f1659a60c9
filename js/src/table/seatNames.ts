// What is shown for names that games keep in English.
import { phrase, type Words } from "../shared/words";

/** As `shown_name` in kcwidget/engine/text/words.py. */
const STOCK_NAMES = new Map([
  ["You", phrase("You", "player's name")],
  ["Computer", phrase("Computer", "player's name")],
  ["Computer #", phrase("Computer {number}", "player's name")],
  ["Player #", phrase("Player {number}", "player's name")],
  ["Bot", phrase("Bot", "player's name")],
  ["Bot #", phrase("Bot {number}", "player's name")],
  ["Friend", phrase("Friend", "player's name")],
  ["Guest", phrase("Guest", "player's name")],
]);
const BOTS = new Map([
  ["beginner", phrase("Bot: beginner")],
  ["expert", phrase("Bot: expert")],
  // Translators: it plays as many cards as it can in each turn.
  ["greedy", phrase("Bot: greedy")],
  ["random", phrase("Bot: random")],
]);

export function shownName({ say }: Words, name: string): string {
  const [, stem, number] = name.match(/^(\w+)(?: (\d+))?$/) ?? [];
  const stock = STOCK_NAMES.get(number ? `${stem} #` : `${stem}`);
  return stock ? say(stock, { number: number ?? "" }) : name;
}

/** Somebody's own bot goes by its function's name. */
export const botName = ({ say }: Words, bot: string) =>
  say(BOTS.get(bot) ?? phrase("Bot: {bot}"), { bot });
