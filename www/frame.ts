// The page that an iframe shows: one element, set up by the page's own URL.
import { PastLife } from "./element/past-life.js";
import { SHOW_ATTRIBUTES } from "./element/show.js";
import frameStyles from "./styles/frame.css" with { type: "text" };
import { addStyles } from "./views/styles.js";

/** The attributes that the query may set. `src` and `site` are left out, so that a link cannot point them elsewhere. */
const QUERY_ATTRIBUTES = ["experiment", "controls", "theme", "autoplay", ...SHOW_ATTRIBUTES];

const query = new URLSearchParams(location.search);
const element = new PastLife();
for (const name of QUERY_ATTRIBUTES) {
  const value = query.get(name);
  if (value !== null) element.setAttribute(name, value);
}

function openFragment(): void {
  element.config = location.hash;
}
openFragment();
addEventListener("hashchange", openFragment);

document.querySelector("main")?.append(element);
addStyles(element.shadowRoot, frameStyles);
