import { widget } from "../shared/mount";
import { unsaved } from "../shared/unsaved";
import { Poll } from "./Poll";

export default widget(unsaved(Poll));
