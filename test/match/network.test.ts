// A host and its clients, over a network that drops, repeats, delays and reorders messages.
import fc from 'fast-check';
import { createMatch, feed, loadMatch, rewind, saveMatch, submit } from 'tapete';
import { expect, test } from 'vitest';
import { MATCH_TABLES } from '../support/matches';
import { json, viewersOf } from '../support/play';

class Network {
  inFlight = [];
  /** Each action that the host has applied and not taken back, by the id that its client gave it. */
  applied = [];
  everApplied = new Set();
  acknowledged = new Set();
  takenBack = new Set();
  duplicates = 0;
  sent = 0;

  constructor(game, options) {
    this.game = game;
    this.match = createMatch(game, options);
    this.clients = viewersOf(options.players).map((viewer) => ({ viewer, revision: 0 }));
  }

  /** A client sends its action again until it is answered, makes a new one, or asks for news. */
  wake(index, choice) {
    const client = this.clients[index % this.clients.length];
    const legal = client.view?.legalActions.filter(({ type }) => type !== 'knock') ?? [];
    if (!client.pending && legal.length > 0 && client.actedAt !== client.revision) {
      client.actedAt = client.revision;
      const action = legal[choice % legal.length];
      client.pending = { id: this.sent++, revision: client.revision, action };
    }
    const message = json({ since: client.revision, ...client.pending });
    this.inFlight.push(() => this.serve(client, message));
  }

  serve(client, { id, since, revision, action }) {
    const { game } = this;
    const outcome = action && submit(game, this.match, { player: client.viewer, revision, action });
    if (outcome?.ok) {
      expect(outcome.duplicate).toBe(this.everApplied.has(id));
      if (outcome.duplicate) this.duplicates++;
      else this.applied.push({ id, action });
      this.everApplied.add(id);
      this.match = outcome.match;
    } else if (outcome) {
      // An action that the client chose from its view can only have been overtaken.
      expect(outcome.error.code).toBe('stale');
      expect(this.applied.map((entry) => entry.id)).not.toContain(id);
    }
    const news = json(feed(game, this.match, client.viewer, { since }));
    this.inFlight.push(() => this.hear(client, id, outcome?.ok, news));
  }

  hear(client, id, ok, { revision, view, frames }) {
    if (ok) this.acknowledged.add(id);
    if (client.pending?.id === id) client.pending = undefined;
    if (revision > client.revision) {
      Object.assign(client, { revision, view: frames.at(-1)?.view ?? view });
    }
  }

  deliver(index, fate) {
    if (this.inFlight.length === 0) return;
    const at = index % this.inFlight.length;
    const [message] = fate === 'repeat' ? [this.inFlight[at]] : this.inFlight.splice(at, 1);
    if (fate !== 'drop') message();
  }

  restart(fromSave) {
    this.match = fromSave ? loadMatch(this.game, saveMatch(this.match)) : json(this.match);
  }

  undo(count) {
    const moves = Math.max(0, this.match.moves - count);
    this.match = rewind(this.game, this.match, moves).match;
    for (const { id } of this.applied.splice(moves)) this.takenBack.add(id);
  }

  /** Every client gets a word in, and everything in flight arrives. */
  settle(choice) {
    for (const index of this.clients.keys()) this.wake(index, choice);
    while (this.inFlight.length > 0) this.deliver(0, 'deliver');
  }
}

const small = fc.nat(60);
const call = (method, weight, ...parts) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(method), ...parts),
});
const happening = fc.oneof(
  call('wake', 30, small, small),
  call('deliver', 60, small, fc.constantFrom('deliver', 'deliver', 'repeat', 'drop')),
  call('settle', 5, small),
  call('restart', 3, fc.boolean()),
  call('undo', 1, fc.nat(3)),
);

test.each(MATCH_TABLES)('$name: no action is lost or applied twice', ({ game, options }) => {
  let duplicates = 0;
  const script = fc.array(happening, { minLength: 150, maxLength: 300 });
  const property = fc.property(fc.nat(), script, (seed, happenings) => {
    const network = new Network(game, { ...options, seed });
    for (const [method, ...parts] of happenings) network[method](...parts);
    for (let round = 0; !game.result(network.match.state); round++) {
      expect(round).toBeLessThan(1000);
      network.settle(round);
    }
    network.settle(0);

    const { match, applied, acknowledged, takenBack, clients } = network;
    const ids = applied.map(({ id }) => id);
    expect(match.history.flat().map(({ action }) => action)).toEqual(
      applied.map((it) => it.action),
    );
    expect(new Set(ids).size).toBe(ids.length);
    expect([...acknowledged].filter((id) => !ids.includes(id) && !takenBack.has(id))).toEqual([]);
    for (const { viewer, view } of clients) expect(view).toEqual(game.view(match.state, viewer));
    duplicates += network.duplicates;
  });
  fc.assert(property, { seed: 1, numRuns: 3 });
  expect(duplicates).toBeGreaterThan(0);
});
