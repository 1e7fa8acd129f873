import "pastlife/embed";
import { init, Simulation } from "pastlife";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [seed, setSeed] = useState(1);
  const [step, setStep] = useState(0);
  return (
    <>
      <past-life experiment={27} controls="full" autoplay={false} />
      <past-life id="seeded" config={{ experiment: 15, seed }} onstep={({ detail }) => setStep(detail.generation)} />
      <output>Step {step}</output>
      <button type="button" onClick={() => setSeed(seed + 1)}>
        Next seed
      </button>
    </>
  );
}

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

await init();
document.title = `${Simulation.import("3o!").stats().alive} alive`;
