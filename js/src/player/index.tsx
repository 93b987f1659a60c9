import { widget } from "../shared/mount";
import { Player } from "./Player";

export default widget(Player);
