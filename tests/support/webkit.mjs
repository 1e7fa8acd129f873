// Safari's engine, as WebKitGTK has it. Playwright cannot drive that build, so Selenium does, on a virtual screen.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** Starts WebKit with a home folder of its own. Its downloads go to `downloads`. */
export async function launchWebKit(driverPath) {
  const home = mkdtempSync(join(tmpdir(), "pastlife-webkit-"));
  const downloads = join(home, "Downloads");
  for (const folder of [downloads, join(home, ".config")]) mkdirSync(folder);
  writeFileSync(join(home, ".config/user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);

  const port = await findFreePort("127.0.0.1");
  const server = spawn(
    "xvfb-run",
    ["--auto-servernum", "--server-args=-screen 0 1600x1100x24", driverPath, `--port=${port}`],
    {
      env: { PATH: process.env.PATH, HOME: home },
      stdio: "ignore",
      // The screen, the driver and the browser are then one process group, which can be ended together.
      detached: true,
    },
  );
  await once(server, "spawn");
  const stop = async () => {
    process.kill(-server.pid);
    await once(server, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
    await driver.manage().window().setRect({ width: 1440, height: 1000 });
    return { driver, downloads, close: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
