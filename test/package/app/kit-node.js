import { test } from 'node:test';
import { cases } from './kit-cases.js';

for (const [name, check] of Object.entries(cases)) test(name, check);
