// One room for any game. It is only a copy of the stored table, so any process can open it afresh.
import { type Client, CloseCode, ErrorCode, Room, ServerError } from '@colyseus/core';
import { type Game, submit } from 'tapete';
import { Audience } from './audience';
import { Failure, orDamaged } from './failure';
import { type Host, loadTable } from './host';
import {
  type Claim,
  CRASHED,
  DAMAGED,
  GIVEN_UP,
  levelOf,
  type Move,
  REPLACED,
  RESERVATION_MS,
  type ServerMessages,
} from './protocol';
import { makeMove } from './stand-ins';
import { isOver, sit, stand, start, startAgain, type Table } from './table';
import { tableFeed } from './table-feed';
import { type DueMove, TurnClock } from './turn-clock';

type Guest = Client<{ messages: ServerMessages }>;

const MAX_VIEWERS = 100;
const NOT_STARTED = { code: 'not-started', message: 'The game has not started.', details: {} };

export class TableRoom extends Room<{ client: Guest; metadata: { table: string } }> {
  maxMessagesPerSecond = 100;
  seatReservationTimeout = RESERVATION_MS / 1000;
  // There is no Colyseus state to patch: feeds carry everything.
  patchRate = 1000;

  private host!: Host;
  private game!: Game;
  private table!: Table;
  private turnClock!: TurnClock<Guest>;
  private readonly audience = new Audience<Guest>();
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;
  private unwatchStore?: () => void;
  private closed = false;

  async onCreate({ host }: { host: Host }) {
    const { table, game } = await loadTable(host, this.metadata.table);
    this.host = host;
    this.table = table;
    this.game = game;
    this.turnClock = new TurnClock(game, host, this.audience);
    this.unwatchStore = host.store.watch(() => this.onStoreChange());

    this.onMessage('act', (guest, move?: Move) => this.inOrder(() => this.act(guest, move)));
    this.onMessage('start', (guest) => this.inOrder(() => this.start(guest)));
    this.onMessage('rematch', (guest, after) => this.inOrder(() => this.rematch(guest, after)));
    this.onMessage('watch', (guest, since) => this.inOrder(() => this.watch(guest, since)));
    this.onMessage('shown', (guest, revision) => this.inOrder(() => this.shown(guest, revision)));

    // A race can open two rooms for one table. The one that was joined last keeps it.
    const giveWay = (roomId: string) => roomId === this.roomId || this.close();
    void this.inOrder(() => this.presence.subscribe(`joined:${table.id}`, giveWay));
    this.setTimer();
  }

  async onJoin(guest: Guest, { claim }: { claim: Claim }) {
    const failure = await this.inOrder(() => this.admit(guest, claim));
    // Of an error, Colyseus passes on only a number and the message.
    if (failure) throw new ServerError(ErrorCode.APPLICATION_ERROR, failure.reason);
  }

  async onLeave(guest: Guest, code?: number) {
    await this.inOrder(async () => {
      const player = this.audience.viewerOf(guest);
      // Without the welcome they have no token, and could never come back.
      const isLockedOut = this.audience.members.get(guest)?.unconfirmed;
      this.audience.remove(guest);
      if (player === 'spectator') return this.setTimer();
      if (code === CloseCode.CONSENTED || isLockedOut) await this.store(stand(this.table, player));
      this.announce();
    });
  }

  /** Gives up the seat that has this token, from any process. Gives whether that is in the store. */
  async giveUp(token: string): Promise<boolean> {
    await this.inOrder(async () => {
      const player = this.table.seats.findIndex((seat) => seat?.token === token);
      await this.store(stand(this.table, player));
      this.dismiss(player, GIVEN_UP);
      this.announce();
    });
    return !this.closed;
  }

  onDispose() {
    this.closed = true;
    clearTimeout(this.timer);
    this.unwatchStore?.();
  }

  /** The store may come back without its latest writes, and this copy has them all. */
  private onStoreChange() {
    const reachable = this.host.store.reachable();
    for (const guest of this.audience.members.keys()) guest.send('waiting', !reachable);
    if (!reachable) return;
    this.turnClock.restart();
    void this.inOrder(async () => {
      await this.store({ ...this.table });
      this.announce();
    });
  }

  /** Runs one job at a time, since each waits for the store. It resolves to a refusal, if any. */
  private inOrder(job: () => unknown): Promise<Failure | undefined> {
    const done = this.queue.then(async () => {
      try {
        if (!this.closed) await job();
      } catch (error) {
        if (error instanceof Failure && error.reason !== 'damaged') return error;
        console.error(`Table ${this.table.id}:`, error);
        this.close(error instanceof Failure ? DAMAGED : undefined);
      }
    });
    this.queue = done;
    return done;
  }

  /** By default the clients will reconnect, to a room that reads the table from the store. */
  private close(code: number = CloseCode.MAY_TRY_RECONNECT) {
    this.onDispose();
    void this.disconnect(code);
  }

  private async store(table: Table) {
    if (table === this.table) return;
    const saved = await this.host.store.save(table, this.table);
    if (!saved) throw new Error('Another room has changed the stored table.');
    this.table = table;
  }

  private dismiss(player: number, code: number) {
    const holder = this.audience.holderOf(player);
    if (!holder) return;
    this.audience.remove(holder);
    holder.leave(code);
  }

  private async admit(guest: Guest, claim: Claim) {
    const { game, audience } = this;
    const { table, viewer, token } = sit(this.table, claim);
    if (viewer !== 'spectator') {
      await this.store(table);
      this.dismiss(viewer, REPLACED);
    } else if (audience.members.size >= MAX_VIEWERS) {
      throw new Failure('too-many-spectators');
    }
    audience.add(guest, { viewer, watching: false, unconfirmed: 'name' in claim });
    const { options } = game.view(table.match.state, 'spectator');
    const level = levelOf(table.level);
    guest.send('welcome', { table: table.id, game: game.id, options, level, viewer, token });
    if (viewer === 'spectator') this.setTimer();
    else this.announce();
    await this.presence.publish(`joined:${table.id}`, this.roomId);
  }

  private watch(guest: Guest, since: unknown) {
    const member = this.audience.members.get(guest);
    if (!member || member.watching) return;
    member.watching = true;
    member.unconfirmed = false;
    member.sent = this.table.started ? since : 0;
    this.announce([guest]);
  }

  private shown(guest: Guest, revision: number) {
    const member = this.audience.members.get(guest);
    if (!member || member.viewer === 'spectator' || !Number.isInteger(revision)) return;
    const since = this.table.match.waitingSince[member.viewer];
    const startsTurn = since !== null && (member.shown ?? since) < since && revision >= since;
    member.shown = Math.max(member.shown ?? revision, revision);
    if (startsTurn) this.announce();
    else this.setTimer();
  }

  private async start(guest: Guest) {
    if (this.audience.viewerOf(guest) === 'spectator' || this.table.started) return;
    await this.store(start(this.table));
    this.announce();
  }

  private rematch(guest: Guest, after: unknown) {
    const member = this.audience.members.get(guest);
    const { revision } = this.table.match;
    if (!member || member.viewer === 'spectator') return;
    if (after !== revision || !isOver(this.table)) return;
    member.ready = revision;
    this.announce();
  }

  private async act(guest: Guest, move?: Move) {
    const outcome = this.judge(guest, move);
    if (!outcome.ok) return guest.send('refused', outcome.error);
    if (outcome.duplicate) return guest.send('accepted');
    await this.store({ ...this.table, match: outcome.match });
    guest.send('accepted');
    this.announce();
  }

  private judge(guest: Guest, move?: Move) {
    if (!this.table.started) return { ok: false, error: NOT_STARTED } as const;
    try {
      return submit(this.game, this.table.match, {
        player: this.audience.viewerOf(guest),
        revision: move?.revision,
        action: move?.action,
      });
    } catch (error) {
      // Closing the room would only bring the same action again.
      console.error(`Table ${this.table.id}:`, error);
      return { ok: false, error: CRASHED } as const;
    }
  }

  private async makeDueMove() {
    // The clock stands still until the store is back.
    if (!this.host.store.reachable()) return;
    const [due] = this.turnClock.dueMoves(this.table);
    // The player may have moved while this job was in the queue.
    if (!due || due.at > performance.now()) return this.setTimer();
    const next = orDamaged(() => this.tableAfter(due));
    if (next === this.table) {
      this.turnClock.decline(due.player);
      return this.setTimer();
    }
    await this.store(next);
    this.announce();
  }

  private tableAfter(due: DueMove): Table {
    const { game, table, audience } = this;
    return isOver(table)
      ? startAgain(game, table, audience.away(table))
      : makeMove(game, table, due);
  }

  private setTimer() {
    clearTimeout(this.timer);
    if (this.closed) return;
    const [due] = this.turnClock.dueMoves(this.table);
    const makeDueMove = () => this.inOrder(() => this.makeDueMove());
    this.timer = due
      ? setTimeout(makeDueMove, Math.max(0, due.at - performance.now()))
      : setTimeout(() => this.close(), this.host.keepMs);
  }

  private announce(guests: Iterable<Guest> = this.audience.members.keys()) {
    this.setTimer();
    const { game, table, audience, turnClock } = this;
    const occupants = audience.occupants(table);
    const ready = audience.ready(table.match.revision);
    const dueMoves = turnClock.dueMoves(table);
    for (const guest of guests) {
      const member = audience.members.get(guest);
      if (!member?.watching) continue;
      const { viewer, sent } = member;
      const countdown = turnClock.countdown(dueMoves, viewer);
      guest.send('seats', { occupants, started: table.started, countdown, ready });

      // Seats change hands until the start, so nobody sees a card before it.
      if (!table.started || sent === table.match.revision) continue;
      const news = orDamaged(() => tableFeed(game, table, viewer, sent));
      guest.send('feed', news);
      member.sent = table.match.revision;
    }
  }
}
