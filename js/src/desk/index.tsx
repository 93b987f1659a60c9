import { widget } from "../shared/mount";
import { Desk } from "./Desk";

export default widget(Desk);
