import "../shared/base.css"; // first, so that the other sheets can override it
import { Builder } from "../builder/Builder";
import { widget } from "../shared/mount";

export default widget(Builder);
