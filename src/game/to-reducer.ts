import type { Game, GameTypes, State } from './game';

/** What `toReducer`'s reducer holds. */
export interface Store<T extends GameTypes = GameTypes> {
  readonly state: State<T>;
  /** Why the latest action was refused, or `null` if it was accepted. */
  readonly error: T['error'] | null;
}

/**
 * Wraps a game for Redux and React's `useReducer`, where a throw would crash the app. The reducer
 * handles `{ type: game.id + '/act', payload: action }` and ignores every other action.
 */
export function toReducer<T extends GameTypes>(
  game: Game<T>,
  initialState: State<T>,
): (
  store: Store<T> | undefined,
  action: { readonly type: string; readonly payload?: unknown },
) => Store<T> {
  const initial: Store<T> = Object.freeze({ state: initialState, error: null });
  return (store = initial, action) => {
    if (action?.type !== `${game.id}/act`) return store;
    const outcome = game.step(store.state, action.payload);
    return outcome.ok
      ? { state: outcome.state, error: null }
      : { state: store.state, error: outcome.error };
  };
}
