// Lets `hints.policy` read what the players have been told. Keeping track of that makes playouts
// several times slower, so it is done only once that has asked, or for a trained policy.
import { everyone } from '../base/audience';
import { NONE } from '../base/json';
import { bySeat } from '../base/seats';
import type { Card } from '../cards/cards';
import type { AnyView } from '../definition/erased';
import type { CouldBe } from '../definition/hints';
import { pileOf, type Workspace } from '../engine/workspace';
import { knownFrom } from '../validation/read-view';
import { Knowledge } from '../views/knowledge';
import type { Known } from '../views/memory';
import { rangesIn } from '../views/told';

export class ToldInPlayouts {
  /** By player: what their `hints.policy` is given. */
  readonly couldBe: readonly CouldBe[];
  private readonly work: Workspace;
  private readonly view: AnyView;
  /** What is known at the start of each playout. */
  private start: Known | undefined;
  private wasAsked: boolean;

  constructor(work: Workspace, view: AnyView) {
    this.work = work;
    this.view = view;
    this.start = undefined;
    this.wasAsked = false;
    this.couldBe = bySeat(view.options.players, (player) => (pile) => this.read(player, pile));
  }

  /** Call when the workspace has taken up a new world. */
  restart(keepsTrack = this.wasAsked): Knowledge | undefined {
    if (keepsTrack) this.start ??= this.knownAtStart();
    const knowledge = keepsTrack && this.start ? new Knowledge(this.work, this.start) : undefined;
    this.work.watcher = knowledge;
    return knowledge;
  }

  /** The bot cannot know what else the others were told, so each starts with the viewer's facts. */
  private knownAtStart(): Known {
    const { memory, told } = knownFrom(this.work.engine, this.view);
    const viewers = everyone(this.view.options.players);
    return { memory, told: told?.map((facts) => ({ ...facts, viewers })) };
  }

  private read(player: number, list: readonly Card[]): (readonly Card[] | null)[] {
    const { engine, watcher } = this.work;
    const pile = pileOf(this.work, list);
    this.wasAsked = true;
    const facts = watcher instanceof Knowledge ? watcher.facts?.of(player, pile) : undefined;
    return rangesIn(engine.deck, facts ?? NONE, pile, list.length);
  }
}
