import { execFile } from 'node:child_process';

/** Runs a program and gives its output. A failure shows all that it printed. */
export function run(cwd, program, ...args) {
  const env = { ...process.env, NO_COLOR: '1', DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, timeout: 240_000 }, (error, stdout, stderr) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve({ stdout, stderr });
    });
  });
}

/** Runs a program that prints JSON. */
export async function runJson(...command) {
  return JSON.parse((await run(...command)).stdout);
}
