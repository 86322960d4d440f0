// A real server and a real browser, for a script to play with.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1360, height: 860 } };

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "monopoly-serve-"));
  #process;
  url;

  constructor(program, flags) {
    this.command = [program, ...flags, "--data-dir", this.#folder];
  }

  /** Starts on a free port, or on the same one as before. */
  async start() {
    const [program, ...flags] = this.command;
    const port = this.url ? new URL(this.url).port : "0";
    this.#process = spawn(program, [...flags, "--port", port], {
      cwd: this.#folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(this.#process.stdout)) {
      this.url = line;
      return;
    }
    throw new Error("the server did not start");
  }

  /** Ends the process without giving it a chance to tidy up. */
  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}

/** Starts the browser that CHROMIUM names, or the one on the PATH. */
export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A page with storage of its own. Script errors and breaches of the content policy go to `faults`. */
export async function openDevice(browser, device, faults) {
  const page = await (await browser.newContext(device)).newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    // The browser reports each try to reach a server that is down.
    if (message.type() === "error" && !/WebSocket|net::ERR_/.test(message.text()))
      faults.push(message.text());
  });
  return page;
}
