import { EndTurn } from "../felt/EndTurn";
import { Felt } from "../felt/Felt";
import { OtherHands } from "../felt/OtherHands";
import { ableLine, usePicking } from "../felt/picking";
import { useReel } from "../felt/reel";
import { Seats } from "../felt/Seats";
import { Button } from "../shared/Button";
import { Face } from "../shared/Card";
import { useKeys } from "../shared/keys";
import { Prose } from "../shared/Prose";
import { useWhile } from "../shared/passing";
import { Status } from "../shared/Status";
import { type Line, NO_MARKS } from "../shared/scene";
import { say } from "../shared/words";
import { Instruction } from "./Instruction";
import { isDone, type Play, type PlayerState, type Send } from "./state";

interface Props {
  state: PlayerState;
  play: Play;
  send: Send;
  /** Something wrong with Python or the disk, which comes before all else. */
  trouble: Line | null;
}

export function StepView({ state, play, send, trouble }: Props) {
  const { frame, scene, skip } = useReel(play.scene, state.reel, 0.85);
  const legal = frame ? [] : play.legal;
  const picking = usePicking(scene, legal, state);
  const [tapped, setTapped] = useWhile<string[]>(state.visit);
  const [able, setAble] = useWhile<boolean>(state);
  const cards = tapped ?? [];
  const toggle = (card: string) =>
    !play.solved &&
    setTapped(cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card]);
  const move = (move: string) => legal.length && send("move", { move });
  const retry = () => {
    setTapped(null);
    send("retry");
  };

  const { kind, told, solved } = play;
  const passing = trouble ?? frame?.line ?? picking.line ?? (able ? ableLine(legal) : null);
  const lost = told.tone === "lost";
  const step = useKeys<HTMLDivElement>({
    d: () => move("draw"),
    e: () => move("end"),
    u: () => send("undo"),
    h: () => send("hint"),
    "?": () => legal.length && setAble(!able),
    escape: skip,
  });
  const showMe = () => {
    setTapped(null);
    send("show");
  };
  let onward =
    solved || state.steps.slice(state.index, state.index + 1).some(isDone) ? "Next" : "Skip step";
  if (state.practice) onward = "Another";

  return (
    <div class="kc-step" ref={step}>
      {scene && <OtherHands scene={scene} />}
      <div class="kc-lesson-stage">
        <div class="kc-side">
          <Instruction
            play={play}
            star={state.star}
            where={
              state.asked
                ? "Everybody"
                : state.practice
                  ? say("Puzzle · {solved} solved", { solved: state.puzzles_solved })
                  : say("Step {step} of {steps}", {
                      step: state.index + 1,
                      steps: state.steps.length,
                    })
            }
            onChoose={(choice) => send("choose", { given: [choice] })}
          />
          {scene && <Seats scene={scene} />}
        </div>
        {scene ? (
          <Felt
            key={state.visit}
            scene={scene}
            legal={legal}
            picked={picking.picked}
            onPick={picking.pick}
            onMove={move}
            answer={state}
            marks={frame ? NO_MARKS : play.marks}
            wrong={passing ? [] : told.places}
            showAble={!!able}
            tapping={kind === "tap" ? { cards, toggle } : undefined}
          />
        ) : (
          <div class="kc-no-table">
            {play.cards.map((card) => (
              <Face card={card} />
            ))}
          </div>
        )}
      </div>
      <Status
        line={passing ?? [told.lead, ""]}
        tone={trouble ? "error" : passing ? undefined : told.tone}
        heard={passing || told.tone === "wrong" ? undefined : play.heard}
        more={
          !passing && (
            <span class="kc-prose">
              <Prose parts={told.prose} />
            </span>
          )
        }
      >
        {frame && <Button onPress={skip}>Skip</Button>}
      </Status>
      <div class="kc-bar kc-step-buttons">
        {!state.asked && <Button onPress={() => send("back")}>Back</Button>}
        {kind !== "show" && (
          <>
            <Button off={!play.moved} onPress={retry}>
              Retry
            </Button>
            {!state.asked && (
              <Button off={solved} onPress={showMe}>
                Show me
              </Button>
            )}
          </>
        )}
        {kind === "task" && !state.asked && (
          <Button rapid off={solved} shortcut="H" onPress={() => send("hint")}>
            Hint
          </Button>
        )}
        <span class="kc-spacer" />
        {kind === "task" && (
          <>
            <Button off={!play.moved} primary={lost} shortcut="U" onPress={() => send("undo")}>
              Undo
            </Button>
            <EndTurn legal={legal} onMove={move} stress={false} />
          </>
        )}
        {kind === "tap" && (
          <Button primary off={solved} onPress={() => send("choose", { given: cards })}>
            Check
          </Button>
        )}
        {kind === "show" && play.moved && (
          <Button primary={!solved} onPress={() => send("show")}>
            {solved ? "Watch again" : "Watch"}
          </Button>
        )}
        {!state.asked && (
          <Button key="onward" primary={solved} shortcut="N" onPress={() => send("next")}>
            {onward}
          </Button>
        )}
      </div>
    </div>
  );
}
