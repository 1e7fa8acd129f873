import "pastlife/embed";
import { createElement } from "react";
import { renderToString } from "react-dom/server";

console.log(renderToString(createElement("past-life", { experiment: 27, controls: "full" })));
