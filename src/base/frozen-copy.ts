// Apart from json.ts, which tapete/text loads and which therefore imports no package.
import { freeze } from 'immer';
import { thaw } from './json';

export function frozenCopy<Value>(value: Value): Value {
  return freeze(thaw(value), true);
}
