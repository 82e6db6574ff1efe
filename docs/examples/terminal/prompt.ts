// Numbered menus on standard input.
import { createInterface } from 'node:readline';

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
// Nobody is reading any more, as after `| head`.
process.stdout.on('error', () => process.exit());

/** Asks until it has an answer. `q`, or the end of the input, ends the program. */
export async function pick(labels: readonly string[]): Promise<number> {
  for (const [index, label] of labels.entries()) {
    console.log(`${String(index + 1).padStart(4)}. ${label}`);
  }
  for (;;) {
    process.stdout.write('> ');
    const line = await lines.next();
    const answer = line.done ? 'q' : line.value.trim().toLowerCase();
    if (answer === 'q') {
      console.log('\nGoodbye.');
      process.exit();
    }
    if (answer === '' && labels.length === 1) return 0;
    const index = Number(answer) - 1;
    if (index in labels) return index;
    console.log(`Type a number from 1 to ${labels.length}, or q to quit.`);
  }
}

/** Narrows many items down to one by a short menu for each label that `steps` gives them. */
export async function pickInSteps<Item>(
  items: readonly Item[],
  steps: (item: Item) => string[],
): Promise<Item> {
  let left = items;
  for (let step = 0; step < steps(left[0]).length; step++) {
    const labels = [...new Set(left.map((item) => steps(item)[step]))];
    const label = labels[step > 0 && labels.length === 1 ? 0 : await pick(labels)];
    left = left.filter((item) => steps(item)[step] === label);
  }
  return left[0];
}
