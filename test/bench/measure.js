import { execFileSync } from 'node:child_process';

const WARM_UP_SECONDS = 0.7;
const SAMPLE_SECONDS = 0.25;
const SAMPLES = 5;

/** CPU time of the whole process, so garbage collection on other threads counts too. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function rateOver(seconds, work) {
  const start = cpuSeconds();
  let units = 0;
  let batch = 1;
  while (cpuSeconds() - start < seconds) {
    for (let call = 0; call < batch; call++) units += work();
    batch = Math.ceil(batch * 1.2);
  }
  return units / (cpuSeconds() - start);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the current script again for one figure, so that no figure warms or spoils another. */
export function inOwnProcess(figure) {
  const env = { ...process.env, NODE_ENV: 'production', FIGURE: figure };
  return JSON.parse(execFileSync(process.execPath, [process.argv[1]], { env }));
}

/** The median rate a second of `work`, which returns how many units it has done. */
export function measure(work, scale = 1) {
  rateOver(WARM_UP_SECONDS * scale, work);
  const rates = Array.from({ length: SAMPLES }, () => rateOver(SAMPLE_SECONDS * scale, work));
  return median(rates);
}
