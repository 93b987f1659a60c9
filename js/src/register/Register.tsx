import { useState } from "preact/hooks";
import type { Registered, RegisterIntents, RegisterList, Stamp } from "../protocol";
import { Button } from "../shared/Button";
import { type Model, useLink, useTrait } from "../shared/link";
import { Status } from "../shared/Status";
import { plural, say } from "../shared/words";
import { Correct } from "./Correct";
import "./register.css";

const STATUSES = { present: "", absent: "Absent", "not on roster": "Not on the roster" };

export function Register({ model }: { model: Model }) {
  const { state, send, trouble } = useLink<Stamp, RegisterIntents>(model);
  const list = useTrait<RegisterList>(model, "_list");
  const [openId, setOpenId] = useState("");
  const { pupils, changes, account } = list;
  const open = pupils.find(({ id }) => id === openId);
  const problem = trouble ?? state.notice?.line;
  return (
    <section class="kc-root kc-register" aria-label="The pupils" tabIndex={-1}>
      {list.problem && <Status line={["", list.problem]} tone="error" />}
      {problem && (
        <Status line={problem} tone="error">
          <Button onPress={() => send("dismiss")}>OK</Button>
        </Status>
      )}
      <div class="kc-register-parts">
        <div>
          <p>
            {list.hidden && "Names are hidden in this window. Show them to correct the register."}
            {!list.hidden && !pupils.length && "Nobody has come yet."}
            {pupils.length > 0 &&
              plural(
                "{count} pupil. Press their name to correct it.",
                "{count} pupils. Press a name to rename, merge or remove it.",
                pupils.length,
              )}
          </p>
          <ul class="kc-names">
            {pupils.map((pupil) => (
              <li key={pupil.id}>
                <Name pupil={pupil} onPress={() => setOpenId(pupil.id)} />
              </li>
            ))}
          </ul>
        </div>
        {changes.length + account.length > 0 && (
          <div class="kc-register-notes">
            {changes.length > 0 && <div class="kc-heading">Corrections</div>}
            {changes.map(([change, words]) => (
              <div key={change} class="kc-correction">
                <span>{words}</span>
                <Button onPress={() => send("undo", { change })}>Undo</Button>
              </div>
            ))}
            {account.length > 0 && <div class="kc-heading">How the roster was read</div>}
            {account.map((line) => (
              <p>{line}</p>
            ))}
          </div>
        )}
      </div>
      {open && (
        <Correct key={open.id} pupil={open} list={list} send={send} onClose={() => setOpenId("")} />
      )}
    </section>
  );
}

function Name({ pupil, onPress }: { pupil: Registered; onPress(): void }) {
  const notes = [
    pupil.is_here && "Here",
    STATUSES[pupil.status],
    pupil.started_over.length > 0 && "Started over",
    pupil.typed.length > 0 && say("Typed {names}", { names: pupil.typed.join(", ") }),
  ];
  return (
    <button type="button" data-status={pupil.status} data-here={pupil.is_here} onClick={onPress}>
      <bdi>{pupil.name}</bdi> <small>{notes.filter(Boolean).join(" · ")}</small>
    </button>
  );
}
