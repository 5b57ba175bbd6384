// Runs the program that $FOXGEESE names.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const program = process.env.FOXGEESE ?? "build/foxgeese";

/** Runs the program and returns its standard output. Throws if it fails. */
export function foxgeese(...args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
}

/** A new folder that is removed when the process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "foxgeese-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
