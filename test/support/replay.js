// Plain JavaScript with no imports, so that it runs as it is on any runtime and in a browser.

/** An action on one line: its values in the order of their keys, as in `play 0 QC,QS`. */
function brief(action) {
  return Object.values(action).join(' ');
}

/** A list of actions on one line. Each after the first drops what it shares with the one before. */
export function briefList(actions) {
  const lines = actions.map((action) => brief(action).split(' '));
  return lines
    .map((words, index) => {
      const differs = words.findIndex((word, place) => word !== lines[index - 1]?.[place]);
      return '.'.repeat(Math.max(differs, 0)) + words.slice(differs).join(' ');
    })
    .join('|');
}

function check(what, found, stored) {
  if (found !== stored) throw new Error(`${what} differs.\nFound:  ${found}\nStored: ${stored}`);
}

/**
 * Replays a parsed file of test/fixtures/playthroughs-v2, and throws at the first difference.
 * It plays from `setup`, then again from each stored state. Returns the number of actions.
 */
export function replay(game, { name, options, steps, states }) {
  function playOn(start, from) {
    let state = start;
    for (let move = from; move <= steps.length; move++) {
      const at = `${name}, move ${move}`;
      if (states[move])
        check(`${at}: the state`, JSON.stringify(state), JSON.stringify(states[move]));
      if (move === steps.length) break;
      const [action, legal] = steps[move];
      check(
        `${at}: the list of actions`,
        briefList(game.legalActions(state, action.player)),
        legal,
      );
      state = game.reduce(state, action);
    }
    check(`${name}: being over`, game.result(state) !== null, true);
  }

  playOn(game.setup(options), 0);
  for (const [move, stored] of Object.entries(states))
    playOn(game.parseState(stored), Number(move));
  return steps.length;
}
