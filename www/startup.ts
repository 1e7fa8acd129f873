// Says why a page's script did not load. Pages hold this inline, since it has to run where no other file can be had.

const FROM_DISK =
  "Pastlife needs a web server, because browsers do not run its scripts in a page that is opened from disk. " +
  "Run “npx serve” or “python3 -m http.server” in the site's folder, and open the address that it prints.";
const NOT_LOADED =
  "This page could not load its script. The connection may be down, or Pastlife has just been updated. ";

function explainFailure(): void {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  // The style sheet may be missing for the same reason as the script.
  message.style.cssText =
    "position:fixed;z-index:9;top:0;left:0;right:0;margin:0;padding:20px;background:#ffe9a8;color:#000;font:16px/1.5 sans-serif";
  if (location.protocol === "file:") {
    message.append(FROM_DISK);
  } else {
    const reload = document.createElement("button");
    reload.append("Reload the page");
    reload.addEventListener("click", () => location.reload());
    message.append(NOT_LOADED, reload);
  }
  document.body.prepend(message);
}

// A script's error event does not bubble, so it is caught on its way down.
addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && explainFailure(), { capture: true });

export {};
