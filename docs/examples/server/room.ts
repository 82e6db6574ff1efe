// One room for any game. It is only a copy of the stored table, so any process can open it afresh.
import { type Client, CloseCode, Room } from '@colyseus/core';
import { feed, type Game, submit, type Viewer } from 'tapete';
import { searchBot } from 'tapete/bots';
import { findGame, type Host } from './host';
import { type Claim, type Move, REPLACED, Refusal, type ServerMessages } from './protocol';
import { namesAt, sit, stand, start, type Table } from './table';
import { type DueMove, turnClock } from './turn-clock';

type Guest = Client<{ messages: ServerMessages }>;

const MAX_VIEWERS = 100;
// Bots think on the thread that serves every table, so they must be quick.
const BOT_EFFORT = { iterations: 200, ms: 10 };
const NOT_STARTED = { code: 'not-started', message: 'The game has not started.', details: {} };

export class TableRoom extends Room<{ client: Guest; metadata: { table: string } }> {
  maxMessagesPerSecond = 100;
  // There is no Colyseus state to patch: feeds carry everything.
  patchRate = 1000;

  private host!: Host;
  private game!: Game;
  private table!: Table;
  private dueMoves!: (table: Table) => DueMove[];
  private readonly viewers = new Map<Guest, Viewer>();
  /** The latest revision that each watching client has. */
  private readonly seen = new Map<Guest, unknown>();
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;
  private closed = false;

  async onCreate({ host }: { host: Host }) {
    const id = this.metadata.table;
    const table = await host.store.load(id);
    if (!table) throw new Refusal('There is no such table.');
    this.host = host;
    this.table = table;
    this.game = findGame(host, table.match.game);
    this.dueMoves = turnClock(host);

    this.onMessage('act', (guest, move?: Move) => this.inOrder(() => this.act(guest, move)));
    this.onMessage('start', (guest) => this.inOrder(() => this.start(guest)));
    this.onMessage('watch', (guest, since) => this.inOrder(() => this.watch(guest, since)));

    // A race can open two rooms for one table. The one that was joined last keeps it.
    const giveWay = (roomId: string) => roomId === this.roomId || this.close();
    void this.inOrder(() => this.presence.subscribe(`joined:${id}`, giveWay));
    this.setTimer();
  }

  async onJoin(guest: Guest, { claim }: { claim: Claim }) {
    const refusal = await this.inOrder(() => this.admit(guest, claim));
    if (refusal) throw refusal;
  }

  async onLeave(guest: Guest, code?: number) {
    await this.inOrder(async () => {
      const player = this.seatOf(guest);
      this.forget(guest);
      if (player === 'spectator' || code !== CloseCode.CONSENTED) return;
      await this.store(stand(this.table, player));
      this.announce();
    });
  }

  onDispose() {
    this.closed = true;
    clearTimeout(this.timer);
  }

  /** Runs one job at a time, since each waits for the store. It resolves to a refusal, if any. */
  private inOrder(job: () => unknown): Promise<Refusal | undefined> {
    const done = this.queue.then(async () => {
      try {
        if (!this.closed) await job();
      } catch (error) {
        if (error instanceof Refusal) return error;
        console.error(`Table ${this.table.id}:`, error);
        this.close();
      }
    });
    this.queue = done;
    return done;
  }

  /** The clients will reconnect, to a room that reads the table from the store. */
  private close() {
    this.onDispose();
    void this.disconnect(CloseCode.MAY_TRY_RECONNECT);
  }

  private async store(table: Table) {
    if (table === this.table) return;
    const saved = await this.host.store.save(table, this.table);
    if (!saved) throw new Error('The stored table has changed or expired.');
    this.table = table;
  }

  private seatOf(guest: Guest): Viewer {
    return this.viewers.get(guest) ?? 'spectator';
  }

  private forget(guest: Guest) {
    this.viewers.delete(guest);
    this.seen.delete(guest);
  }

  private dropHolderOf(player: number) {
    for (const [guest, viewer] of this.viewers) {
      if (viewer !== player) continue;
      this.forget(guest);
      guest.leave(REPLACED);
    }
  }

  private async admit(guest: Guest, claim: Claim) {
    const { table, viewer, token } = sit(this.table, claim);
    if (viewer !== 'spectator') {
      await this.store(table);
      this.dropHolderOf(viewer);
      this.announce();
    } else if (this.viewers.size >= MAX_VIEWERS) {
      throw new Refusal('This table has too many spectators.');
    }
    this.viewers.set(guest, viewer);
    guest.send('welcome', { table: table.id, game: this.game.id, viewer, token });
    await this.presence.publish(`joined:${table.id}`, this.roomId);
  }

  private watch(guest: Guest, since: unknown) {
    if (this.seen.has(guest)) return;
    this.seen.set(guest, this.table.started ? since : 0);
    this.update(guest);
  }

  private async start(guest: Guest) {
    if (this.seatOf(guest) === 'spectator' || this.table.started) return;
    await this.store(start(this.table));
    this.announce();
  }

  private async act(guest: Guest, move?: Move) {
    if (!this.table.started) return guest.send('refused', NOT_STARTED);
    const outcome = submit(this.game, this.table.match, {
      player: this.seatOf(guest),
      revision: move?.revision,
      action: move?.action,
    });
    if (!outcome.ok) return guest.send('refused', outcome.error);
    if (outcome.duplicate) return guest.send('accepted');
    await this.store({ ...this.table, match: outcome.match });
    guest.send('accepted');
    this.announce();
  }

  private async makeDueMove() {
    const [due] = this.dueMoves(this.table);
    // The player may have moved while this job was in the queue.
    if (!due || due.at > Date.now()) return this.setTimer();
    const { game, table } = this;
    const view = game.view(table.match.state, due.player);
    const outcome = submit(game, table.match, {
      player: due.player,
      revision: table.match.revision,
      action: due.bot ? searchBot(game, BOT_EFFORT).choose(view) : game.defaultAction(view),
    });
    if (!outcome.ok) throw new Error(outcome.error.message);
    await this.store({ ...table, match: outcome.match });
    this.announce();
  }

  private setTimer() {
    clearTimeout(this.timer);
    if (this.closed) return;
    const [due] = this.dueMoves(this.table);
    this.timer = due
      ? setTimeout(() => this.inOrder(() => this.makeDueMove()), Math.max(0, due.at - Date.now()))
      : setTimeout(() => this.close(), this.host.keepMs);
  }

  private announce() {
    this.setTimer();
    for (const guest of this.seen.keys()) this.update(guest);
  }

  private update(guest: Guest) {
    const { game, table } = this;
    const viewer = this.viewers.get(guest);
    if (viewer === undefined) return;
    const deadline = this.dueMoves(table).find(({ bot }) => !bot)?.at ?? null;
    guest.send('seats', { names: namesAt(table), started: table.started, deadline });

    // Seats change hands until the start, so nobody sees a card before it.
    const since = this.seen.get(guest);
    if (!table.started || since === table.match.revision) return;
    guest.send('feed', feed(game, table.match, viewer, { since }));
    this.seen.set(guest, table.match.revision);
  }
}
