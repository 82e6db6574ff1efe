import * as tapete from 'tapete';
import * as bots from 'tapete/bots';
import { knock } from 'tapete/knock';
import * as text from 'tapete/text';
import { play } from './play.js';

// Violations are reported in later tasks, so this also hears of those made while loading.
const violations = [];
document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
  violations.push(effectiveDirective);
  if (effectiveDirective === 'media-src') console.log(JSON.stringify({ ending, violations }));
});

const ending = play({ tapete, knock, bots, text });

// One violation on purpose, last: it shows that the policy is on, and that all others have come.
new Audio('/forbidden').load();
