import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Serves the last built playground on a free port, with an empty map list. */
export async function startServer() {
  if (process.env.MADANG_URL) return { address: process.env.MADANG_URL, stop: async () => {} };

  const folder = await mkdtemp(join(tmpdir(), "madang-"));
  const flags = [
    "--no-build",
    "--listen",
    "127.0.0.1:0",
    "--database",
    join(folder, "maps.sqlite"),
  ];
  const server = spawn("cargo", ["--quiet", "xtask", "play", ...flags], {
    cwd: new URL(".", import.meta.url),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  const stop = async () => {
    server.kill();
    await ended;
    await rm(folder, { recursive: true });
  };

  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\S+/)?.[0];
    if (address) return { address, stop };
  }
  await stop();
  throw new Error("the playground did not start");
}
