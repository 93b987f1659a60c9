export type {
  BoardState,
  BrokenRule as Rule,
  GridRow as Row,
  GridState,
  ReplayState,
} from "../protocol";
