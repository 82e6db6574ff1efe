// Sequential halving: try every candidate, drop the worse half, and spend the rest on those left.
import { Candidate } from './candidate';
import type { Playouts } from './playouts';

/** The part of the playouts on which a dropped candidate that looks best has the first claim. */
const APPEALS = 0.25;
/** Candidates that are not favourites take part if one playout each costs no more than this part. */
const OUTSIDERS = 0.125;

const { compare } = Candidate;

/** Shares out playouts among candidates. */
export class Contest {
  private readonly playouts: Playouts;
  private readonly iterations: number;
  private readonly deadline: number | undefined;
  private left: number;

  constructor(playouts: Playouts, iterations: number, deadline: number | undefined) {
    this.playouts = playouts;
    this.iterations = iterations;
    this.deadline = deadline;
    this.left = iterations;
  }

  /** Spends the playouts, nearly all on `favourites`. Returns those that it measured, best first. */
  rank(candidates: readonly Candidate[], favourites: readonly Candidate[]): Candidate[] {
    const outsiders = without(candidates, favourites);
    // With a playout apiece and no more, it could only pick one of the lucky.
    let alive = favourites.slice(0, Math.ceil(this.iterations / 2));
    const field = alive.concat(outsiders.length <= this.iterations * OUTSIDERS ? outsiders : []);
    this.sweep(field);

    const reserve = this.left * APPEALS;
    while (alive.length > 2 && this.left > 0) {
      // How many halvings leave one.
      const stages = 32 - Math.clz32(alive.length - 1);
      const sweeps = Math.floor((this.left - reserve) / stages / alive.length);
      for (let done = 0; done < sweeps; done++) this.sweep(alive);
      alive = alive.sort(compare).slice(0, Math.ceil(alive.length / 2));
    }
    while (this.left > reserve) this.sweep(alive);
    const dropped = without(field, alive);
    while (this.left > 0) if (!this.hearAppeals(dropped, alive.sort(compare)[0])) this.sweep(alive);

    const [leader] = alive.filter(isMeasured).sort(compare);
    const proven = (rival: Candidate): boolean =>
      outsiders.includes(rival) ? rival.surelyReaches(leader) : rival.visits * 2 >= leader.visits;
    const ranked = field.filter(isMeasured).sort(compare);
    return [...ranked.splice(ranked.findIndex(proven), 1), ...ranked];
  }

  /** Measures the candidates that `rank` left out, beyond its playouts, and adds them behind its best. */
  complete([best, ...ranked]: readonly Candidate[], all: readonly Candidate[]): Candidate[] {
    const late = all.filter((candidate) => !isMeasured(candidate));
    for (const candidate of late) {
      this.left = 1;
      this.sweep([candidate]);
    }
    if (!this.outOfTime()) this.left = this.iterations;
    while (this.left > 0 && this.hearAppeals(late, best));
    return [best, ...[...ranked, ...late].sort(compare)];
  }

  /** Tries again those that look better than the leader, which a few lucky playouts can bring about. */
  private hearAppeals(candidates: readonly Candidate[], leader: Candidate): boolean {
    const appeals = candidates.filter((candidate) => compare(candidate, leader) < 0);
    if (appeals.length > 0) this.sweep(appeals);
    return appeals.length > 0;
  }

  /** A playout each in one world, which takes the luck of the deal out of the comparison. */
  private sweep(field: readonly Candidate[]): void {
    if (this.left <= 0) return;
    const { playouts } = this;
    const world = playouts.likelyWorld();
    for (let index = 0; index < field.length && this.left > 0; index++) {
      field[index].record(playouts.play(world, field[index].action), playouts);
      this.left = this.outOfTime() ? 0 : this.left - 1;
    }
  }

  private outOfTime(): boolean {
    return this.deadline !== undefined && performance.now() >= this.deadline;
  }
}

function isMeasured({ visits }: Candidate): boolean {
  return visits > 0;
}

function without(all: readonly Candidate[], some: readonly Candidate[]): Candidate[] {
  const left = new Set(some);
  return all.filter((candidate) => !left.has(candidate));
}
