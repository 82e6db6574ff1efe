// Numbered menus, on any terminal.

export interface Terminal {
  print(text: string): void;
  /** The next line typed, or `undefined` at the end of the input. */
  read(): Promise<string | undefined>;
}

/** The user has typed `q`, or the input has ended. */
export class Quit extends Error {}

/** Asks until `understand` makes something of the answer. */
async function ask<Answer>(
  terminal: Terminal,
  help: string,
  understand: (line: string) => Answer | undefined,
): Promise<Answer> {
  for (;;) {
    const line = (await terminal.read())?.trim().toLowerCase() ?? 'q';
    if (line === 'q') throw new Quit();
    const answer = understand(line);
    if (answer !== undefined) return answer;
    terminal.print(`${help}, or q to quit.`);
  }
}

function integerIn(line: string, min: number, max: number): number | undefined {
  const number = /^-?\d+$/.test(line) ? Number(line) : Number.NaN;
  return number >= min && number <= max ? number : undefined;
}

/** The index of the label chosen. With `byDefault`, Enter alone takes the first. */
export function pick(
  terminal: Terminal,
  labels: readonly string[],
  byDefault = labels.length === 1,
): Promise<number> {
  terminal.print(labels.map((label, at) => `${String(at + 1).padStart(4)}. ${label}`).join('\n'));
  return ask(terminal, `Type a number from 1 to ${labels.length}`, (line) => {
    const number = line === '' && byDefault ? 1 : integerIn(line, 1, labels.length);
    return number && number - 1;
  });
}

export function pickNumber(
  terminal: Terminal,
  name: string,
  { min, max, step = 1 }: { readonly min: number; readonly max: number; readonly step?: number },
): Promise<number> {
  const range = `${min} to ${max}${step === 1 ? '' : `, in steps of ${step}`}`;
  terminal.print(`${name}: type ${range}`);
  return ask(terminal, `Type a number from ${range}`, (line) => {
    const number = integerIn(line, min, max);
    return number !== undefined && (number - min) % step === 0 ? number : undefined;
  });
}

/** Narrows many items down to one by a short menu for each label that `steps` gives them. */
export async function pickInSteps<Item>(
  terminal: Terminal,
  items: readonly Item[],
  steps: (item: Item) => string[],
): Promise<Item> {
  let left = items;
  for (let step = 0; step < steps(left[0]).length; step++) {
    const labels = [...new Set(left.map((item) => steps(item)[step]))];
    const label = labels[step > 0 && labels.length === 1 ? 0 : await pick(terminal, labels)];
    left = left.filter((item) => steps(item)[step] === label);
  }
  return left[0];
}
