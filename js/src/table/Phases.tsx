import { type Scene, vacancies } from "../shared/scene";

export const hasVacancy = (scene: Scene) => scene.phase === "play" && vacancies(scene) > 0;

/** Where the mover is in the course of a turn. */
export function Phases({ scene }: { scene: Scene }) {
  const plain = { draw: "Draw", play: "Play", closing: "End", over: "" }[scene.phase];
  const now = hasVacancy(scene) ? "Vacancy" : plain;
  return (
    <ol class="kc-phases" aria-label="Stages of a turn">
      {["Draw", "Play", "Vacancy", "End"].map((stage) => (
        <li aria-current={stage === now ? "step" : undefined} data-stage={stage}>
          {stage}
        </li>
      ))}
    </ol>
  );
}
