import { Component, type ReactNode } from 'react';
import { useWords } from '../preferences';

interface Props {
  /** The children are tried again when this changes. */
  occasion: unknown;
  children: ReactNode;
}

interface State {
  readonly occasion?: unknown;
  readonly failure?: string;
}

function Apology({ failure }: { failure: string }) {
  return (
    <p className="notice refusal" role="alert">
      {useWords().notDrawn} {failure}
    </p>
  );
}

/** A game's look or words may throw, and that must not blank the page. No hook can catch it. */
export class Boundary extends Component<Props, State> {
  state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: String(error) };
  }

  static getDerivedStateFromProps({ occasion }: Props, state: State): State | null {
    return occasion === state.occasion ? null : { occasion, failure: undefined };
  }

  render() {
    const { failure } = this.state;
    return failure === undefined ? this.props.children : <Apology failure={failure} />;
  }
}
