import { ROOT } from './project';
import { run } from './run';

/** The Node that a setting names, or else this one. It fails unless the version fits. */
async function node(setting, wanted, fits) {
  const program = process.env[setting] ?? process.execPath;
  const version = (await run(ROOT, program, '--version')).stdout.trim();
  if (!fits(Number.parseInt(version.slice(1), 10))) {
    throw new Error(`Set ${setting} to the path of ${wanted}. ${program} is ${version}.`);
  }
  return program;
}

export const oldestNode = () => node('OLDEST_NODE', 'Node 20', (major) => major === 20);
export const currentNode = () => node('CURRENT_NODE', 'Node 24 or later', (major) => major >= 24);
