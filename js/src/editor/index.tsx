import { Builder } from "../builder/Builder";
import { widget } from "../shared/mount";

export default widget(Builder);
