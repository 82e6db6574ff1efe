// This is kept out of json.ts, because tapete/text loads that file and must not import immer.
import { freeze } from 'immer';
import { thaw } from './json';

export function frozenCopy<Value>(value: Value): Value {
  return freeze(thaw(value), true);
}
