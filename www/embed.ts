// The script that a page includes to get <past-life>.
import "./element/past-life.js";
