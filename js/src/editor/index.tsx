import { widget } from "../shared/mount";
import { Editor } from "./Editor";

export default widget(Editor);
