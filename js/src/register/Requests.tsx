import type { DeskIntents, DeskState, JoinRequest } from "../protocol";
import { Button } from "../shared/Button";
import { type Model, useLink } from "../shared/link";
import { Status } from "../shared/Status";
import "./requests.css";

interface Props {
  requests: JoinRequest[];
  onAnswer(id: string, yes: boolean): void;
}

/** For the teacher. */
export function Requests({ requests, onAnswer }: Props) {
  return (
    <>
      {requests.map(({ id, words }) => (
        <Status key={id} line={["", words]} tone="hint">
          <Button onPress={() => onAnswer(id, false)}>No</Button>
          <Button primary onPress={() => onAnswer(id, true)}>
            Let them in
          </Button>
        </Status>
      ))}
    </>
  );
}

/** For the pupil whose name it is. */
export function Knock({ model }: { model: Model }) {
  const { state, send } = useLink<DeskState, DeskIntents>(model);
  const { knock } = state;
  if (!knock) return null;
  return (
    <section class="kc-root kc-knock" role="alert">
      <Status
        line={["Somebody wants to use your name on another screen.", "Is it you?"]}
        tone="hint"
      >
        <Button primary onPress={() => send("let_in", { knock, yes: false })}>
          No
        </Button>
        <Button onPress={() => send("let_in", { knock, yes: true })}>Yes, it's me</Button>
      </Status>
    </section>
  );
}
