import { RuleError } from 'tapete';
import { expect, test } from 'vitest';
import { json } from '../support/play';

const plain = { code: 'timid', message: 'Bid more.', details: { min: 1 } };
const error = new RuleError(plain);

test('is an Error with a code, a message and details', () => {
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ name: 'RuleError', ...plain });
  expect(String(error)).toBe('RuleError: Bid more.');
});

test('turns to JSON as the plain error, without its stack', () => {
  expect(json(error)).toStrictEqual(plain);
});

test('instanceof holds for one from another copy of the library, and for nothing else', () => {
  const foreign = Object.assign(new Error(), { [Symbol.for('tapete.RuleError')]: true });
  const values = [error, foreign, new Error(), plain, null, 'timid'];
  expect(values.filter((value) => value instanceof RuleError)).toEqual([error, foreign]);
});
