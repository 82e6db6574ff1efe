/** What can go wrong in the page itself. `reason` is a key of the words' `failures`. */
export class Trouble extends Error {
  constructor(readonly reason: 'unknown-game' | 'bot-failed' | 'discarded') {
    super(reason);
  }
}
