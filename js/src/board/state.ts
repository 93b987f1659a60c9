export type {
  BoardState,
  BrokenRule as Rule,
  GridRow as Row,
  GridState,
  ReplayFrame as Moment,
  ReplayState,
} from "../protocol";

export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;
