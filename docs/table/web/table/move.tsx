import type { ReactNode } from 'react';
import { type GameTypes, isEqual } from 'tapete';
import type { Text } from 'tapete/text';
import type { Scene } from '../../look';

interface Style {
  look?: 'primary' | 'plain' | 'chip' | 'held' | 'pile' | 'figure' | 'area';
  label?: string;
  children?: ReactNode;
}

interface ChoiceProps extends Style {
  allowed?: boolean;
  picked?: boolean;
  /** It is for an action that nobody awaits, and so is not the first to get the focus. */
  optional?: boolean;
  hinted: boolean;
  onClick(): void;
}

/** A button on the felt. It is never `disabled`, as then it could not be asked why not. */
export function Choice({ look = 'primary', allowed = true, ...props }: ChoiceProps) {
  return (
    <button
      type="button"
      className={`choice ${look}${props.hinted ? ' hinted' : ''}`}
      aria-label={props.label}
      aria-disabled={!allowed}
      data-optional={props.optional || undefined}
      aria-pressed={props.picked}
      onClick={props.onClick}
    >
      {props.children}
    </button>
  );
}

/** A choice that is a whole action. */
export function Move<T extends GameTypes>(
  props: Style & { scene: Scene<T, Text<T>>; action: T['action'] },
) {
  const { scene, action, look, label = scene.text.action(action), children = label } = props;
  return (
    <Choice
      look={look}
      label={label}
      allowed={scene.allows(action)}
      hinted={isEqual(scene.hint, action)}
      onClick={() => scene.attempt(action)}
    >
      {children}
    </Choice>
  );
}
