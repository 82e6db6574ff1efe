import type { ComponentType } from 'react';
import type { Game, GameTypes } from 'tapete';
import { create } from 'zustand';

export interface ExtraProps {
  game: Game;
  options: GameTypes['options'];
  disabled: boolean;
}

/** Another way to open the game that the lobby describes. The inspector puts its button here. */
export const useLobbyExtra = create<{ Extra?: ComponentType<ExtraProps> }>(() => ({}));
