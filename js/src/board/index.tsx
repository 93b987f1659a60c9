import { widget } from "../shared/mount";
import { Board } from "./Board";

export default widget(Board);
