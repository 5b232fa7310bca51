// Starting, stopping and weighing processes. CPU and memory come from /proc, so they are NaN outside Linux.
import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const MS_PER_TICK = 10;
const START_SECONDS = 60;

const running = new Set<ChildProcess>();

export function launch(command: string, args: string[], options: SpawnOptions): ChildProcess {
  const child = spawn(command, args, options);
  running.add(child);
  return child.on("exit", () => running.delete(child));
}

export async function stop(child: ChildProcess): Promise<void> {
  if (running.has(child) && child.kill("SIGKILL")) await once(child, "exit");
}

export function stopAll(): void {
  for (const child of running) child.kill("SIGKILL");
}

function procFile(pid: number | undefined, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

/** User and system time of all threads. */
export function cpuMs(pid: number | undefined): number {
  const [user, system] = procFile(pid, "stat")
    .replace(/^.*\) /, "")
    .split(" ")
    .slice(11);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

const megabytes = (pid: number | undefined, field: string) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(procFile(pid, "status"))?.[1]) / 1024;

export const residentMb = (pid: number | undefined): number => megabytes(pid, "VmRSS");
export const peakMb = (pid: number | undefined): number => megabytes(pid, "VmHWM");

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function untilListening(port: number, child: ChildProcess): Promise<void> {
  await once(child, "spawn");
  const deadline = Date.now() + START_SECONDS * 1000;
  while (running.has(child) && Date.now() < deadline) {
    const socket = connect(port, "127.0.0.1");
    const accepted = await once(socket, "connect").then(Boolean, () => false);
    socket.destroy();
    if (accepted) return;
    await sleep(2);
  }
  throw new Error(`Nothing listened on port ${port}. Run this to see why: ${child.spawnargs.join(" ")}`);
}
