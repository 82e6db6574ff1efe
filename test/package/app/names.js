// Prints the names that an entry exports in each format.
import { formats } from './formats.js';

const names = {};
for (const [format, load] of Object.entries(formats)) {
  names[format] = Object.keys(await load(process.argv[2])).sort();
}
console.log(JSON.stringify(names));
