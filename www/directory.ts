// The directory's live previews, each with a button that pauses it.
import "./element/past-life.js";

for (const card of document.querySelectorAll(".experiment")) {
  const [preview, button] = [card.querySelector("past-life"), card.querySelector("button")];
  if (!preview || !button) continue;
  const label = () => Object.assign(button, { textContent: preview.playing ? "Pause preview" : "Play preview" });
  preview.addEventListener("step", label);
  button.addEventListener("click", () => (preview.playing ? preview.pause() : preview.play()).then(label, () => {}));
}
