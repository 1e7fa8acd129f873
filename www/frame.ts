// The page that an iframe shows: one element, set up by the page's own URL.
import { PastLife } from "./element/past-life.js";

const query = new URLSearchParams(location.search);
const element = new PastLife();
for (const name of ["experiment", "controls", "autoplay"]) {
  const value = query.get(name);
  if (value !== null) element.setAttribute(name, value);
}
const follow = () => Object.assign(element, { config: location.hash || undefined });
addEventListener("hashchange", follow);
document.querySelector("main")?.append(follow());
