import { widget } from "../shared/mount";
import { unsaved } from "../shared/unsaved";
import { Teacher } from "./Teacher";

export default widget(unsaved(Teacher));
