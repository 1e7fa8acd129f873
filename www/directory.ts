// The directory's live previews. Each has a button that pauses it, and a click on its board opens the experiment.
import "./element/past-life.js";

for (const card of document.querySelectorAll(".experiment")) {
  const preview = card.querySelector("past-life");
  const button = card.querySelector("button");
  const link = card.querySelector<HTMLAnchorElement>("a.open");
  if (!preview || !button || !link) continue;

  const updateLabel = () => {
    button.textContent = preview.playing ? "Pause preview" : "Play preview";
  };
  preview.addEventListener("step", updateLabel);
  // The preview shows its own failures.
  button.addEventListener("click", () =>
    (preview.playing ? preview.pause() : preview.play()).then(updateLabel, () => {}),
  );
  preview.addEventListener("click", (event) => {
    const [target] = event.composedPath();
    if (target instanceof HTMLCanvasElement || target instanceof HTMLImageElement) link.click();
  });
}
