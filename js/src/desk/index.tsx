import { Knock } from "../register/Requests";
import { widget } from "../shared/mount";
import { Desk } from "./Desk";

export default widget(({ model }) => (
  <>
    <Knock model={model} />
    <Desk model={model} />
  </>
));
