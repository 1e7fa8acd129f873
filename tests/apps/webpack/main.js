import "pastlife/embed";
import { init, Simulation } from "pastlife";

await init();
document.title = `${Simulation.import("3o!").stats().alive} alive`;
