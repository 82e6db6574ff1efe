// fast-check 5 has only asynchronous runners, so the kit draws from arbitraries itself.
import * as fc from 'fast-check';
import { quickRandom } from '../base/random';

function sourceFrom(seed: number): fc.Random {
  const random = quickRandom(`draw/${seed}`);
  // Kept, so that a clone reads the same numbers again.
  const numbers: number[] = [];
  function readFrom(place: number): fc.RandomGenerator {
    function next(): number {
      numbers[place] ??= random.below(2 ** 32);
      return numbers[place++];
    }
    const clone = () => readFrom(place);
    return { next, clone, getState: () => [seed, place] } as fc.RandomGenerator;
  }
  return new fc.Random(readFrom(0));
}

/** `count` values of an arbitrary. */
export function draw<Value>(arbitrary: fc.Arbitrary<Value>, seed: number, count: number): Value[] {
  const source = sourceFrom(seed);
  return Array.from({ length: count }, () => arbitrary.generate(source, undefined).value);
}

/** Calls `holds` on values while `wanted`. After a failure, it goes on with ever simpler ones. */
export function tryValues<Value>(
  arbitrary: fc.Arbitrary<Value>,
  seed: number,
  wanted: (tried: number) => boolean,
  holds: (value: Value) => boolean,
): void {
  function simplerFailure({ value_, context }: fc.Value<Value>): fc.Value<Value> | undefined {
    for (const simpler of arbitrary.shrink(value_, context)) {
      if (!holds(simpler.value)) return simpler;
    }
  }

  const source = sourceFrom(seed);
  let failure: fc.Value<Value> | undefined;
  for (let run = 0; !failure && wanted(run); run++) {
    const drawn = arbitrary.generate(source, undefined);
    if (!holds(drawn.value)) failure = drawn;
  }
  while (failure) failure = simplerFailure(failure);
}
