import { widget } from "../shared/mount";
import { Table } from "./Table";

export default widget(Table);
