import { Button } from "../shared/Button";
import { useWords } from "../shared/words";

interface Props {
  legal: string[];
  onMove(move: string): void;
  /** Whether to set it off when it is legal. A task's goal rarely needs it. */
  stress?: boolean;
}

/** It can be pressed when it isn't legal, too, which gets the reason. */
export function EndTurn({ legal, onMove, stress = true }: Props) {
  const { say } = useWords();
  const canEnd = legal.includes("end");
  return (
    <Button
      primary={canEnd && stress}
      move={canEnd ? "end" : undefined}
      off={!legal.length}
      shortcut="E"
      onPress={() => onMove("end")}
    >
      {say("End turn")}
    </Button>
  );
}
