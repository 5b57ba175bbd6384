// Starts `foxgeese serve` for a test or a benchmark.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { program } from "./program";

export interface Server {
  url: string;
  pid: number;
  stop: () => void;
}

export async function startServer(...args: string[]): Promise<Server> {
  const child = spawn(program, ["serve", "--port", "0", ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const stop = (): void => void child.kill();
  process.on("exit", stop);
  for await (const url of createInterface({ input: child.stdout })) return { url, pid: child.pid ?? 0, stop };
  throw new Error("foxgeese serve did not start");
}

/** A variant that solves in a moment, such as "small-fort". */
export function smallVariant(name: string): string {
  return `tests/data/answers/small/${name}.toml`;
}
