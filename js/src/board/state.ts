export type {
  BoardState,
  BrokenRule as Rule,
  GridRow as Row,
  GridState,
  ReplayFrame as Moment,
  ReplayState,
} from "../protocol";
