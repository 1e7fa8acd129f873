// The script of the tour and of the rules pages. Their figures use only the public face of <past-life>.
import "./embed.js";
import { LifeFigure } from "./learn/figure.js";

customElements.define("life-figure", LifeFigure);
