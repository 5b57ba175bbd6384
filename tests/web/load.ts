// Loads `foxgeese serve` on loopback and checks every answer against `foxgeese probe --file`.
// Run by scripts/bench-serve.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { program } from "./program";
import { startServer } from "./server";

const CLIENTS = 32;
const POSITIONS = 20_000;

interface Probe {
  position: string;
  winner: string;
  plies: number | null;
  moves: { move: string }[];
}

interface Job {
  path: string;
  isRight: (body: string) => boolean;
}

function run(args: string[], input = ""): string {
  return execFileSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Seeded positions from the whole table of the start's goose count. */
function probeJobs(variant: string): Job[] {
  const { name, geese } = JSON.parse(run(["variants", variant, "--format", "json"])) as {
    name: string;
    geese: string[];
  };
  const sample = run([
    "positions",
    variant,
    "--geese",
    `${geese.length}`,
    "--sample",
    `${POSITIONS}`,
    "--format",
    "csv",
  ]);
  const rows = run(["probe", variant, "--file", "-", "--format", "csv"], sample).trim().split("\n").slice(1);
  return rows.map((row) => {
    const cells = row.split(",").slice(0, 4);
    const query = new URLSearchParams({ variant: name, position: cells[0] ?? "" });
    const isRight = (body: string): boolean => {
      const { position, winner, plies, moves } = JSON.parse(body) as Probe;
      return [position, winner, plies, moves[0]?.move].join() === cells.join();
    };
    return { path: `api/probe?${query.toString()}`, isRight };
  });
}

function fetchText(url: string, agent: Agent): Promise<string> {
  return new Promise((resolve, reject) => {
    get(url, { agent }, (response) => {
      let body = "";
      response.setEncoding("utf8").on("data", (part: string) => (body += part));
      response
        .on("error", reject)
        .on("end", () => (response.statusCode === 200 ? resolve(body) : reject(new Error(body))));
    }).on("error", reject);
  });
}

/** Each client has one connection, and asks again as soon as it has an answer. */
async function measure(
  url: string,
  jobs: Job[],
  clients: number,
  seconds: number,
): Promise<Record<string, number>> {
  const times: number[] = [];
  const faults = { wrong: 0, errors: 0 };
  const start = performance.now();
  let next = 0;
  const client = async (): Promise<void> => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    for (let sent = performance.now(); sent < start + 1000 * seconds; sent = performance.now()) {
      // A prime stride scatters neighbours in the sample.
      const job = jobs[(next++ * 7919) % jobs.length] as Job;
      const body = await fetchText(url + job.path, agent).catch(() => void faults.errors++);
      times.push(performance.now() - sent);
      if (body !== undefined && !job.isRight(body)) faults.wrong++;
    }
    agent.destroy();
  };
  await Promise.all(Array.from({ length: clients }, client));
  if (faults.wrong + faults.errors > 0) process.exitCode = 1;
  const perSecond = Math.round((1000 * times.length) / (performance.now() - start));
  times.sort((a, b) => a - b);
  const percentile = (share: number): number => Number(times[Math.floor(share * times.length)]?.toFixed(2));
  return {
    requests: times.length,
    "per second": perSecond,
    "median ms": percentile(0.5),
    "p99 ms": percentile(0.99),
    ...faults,
  };
}

function peakMebibytes(pid: number): number {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024);
}

const [variant = "classic-13", duration = "60"] = process.argv.slice(2);
const seconds = Number(duration);
if (!(seconds > 0 && seconds <= 600)) throw new Error("the duration must be a number of seconds, up to 600");
const jobs = probeJobs(variant);
const server = await startServer(variant);
const page = [{ path: "", isRight: (body: string) => body.includes("</html>") }];
const results: Record<string, object> = {};
for (const [label, work, clients, time] of [
  [`baseline: the page, ${CLIENTS} clients`, page, CLIENTS, seconds / 10],
  ["probe, 1 client", jobs, 1, seconds / 10],
  [`probe, ${CLIENTS} clients`, jobs, CLIENTS, seconds],
] as const) {
  let halfway = 0;
  setTimeout(() => (halfway = peakMebibytes(server.pid)), 500 * time);
  results[label] = {
    ...(await measure(server.url, work, clients, time)),
    "peak MiB halfway": halfway,
    "peak MiB": peakMebibytes(server.pid),
  };
}
server.stop();
console.table(results);
