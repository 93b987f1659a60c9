import { widget } from "../shared/mount";
import { unsaved } from "../shared/unsaved";
import { Board } from "./Board";

export default widget(unsaved(Board));
