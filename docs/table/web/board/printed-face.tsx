import { type CSSProperties, createContext, type ReactNode, use } from 'react';
import type { Text } from 'tapete/text';
import type { CardFace } from '../../look';

/** Draws one figure of the card that it is round. The table makes them buttons while they can be called. */
export const FigureContext = createContext((_name: string, figure: ReactNode): ReactNode => figure);

export const lengthOf = (text: string | number): number => [...`${text}`].length;

export function PrintedFace({ face, text }: { face: CardFace; text: Text }) {
  const { picture, title, corner, symbol = corner, caption, figures, colour } = face;
  const drawFigure = use(FigureContext);
  const image = picture && <img src={picture} alt="" draggable={false} />;
  if (image && [title, corner, caption, figures].every((part) => part === undefined)) return image;
  const style = {
    '--colour': colour,
    '--letters': Math.max(...(title ?? '').split(/[\s-]/).map(lengthOf), 1),
    '--symbol-letters': lengthOf(symbol ?? ' '),
  };
  return (
    <span className="printed" style={style as CSSProperties}>
      {corner !== undefined && <b className="corner">{corner}</b>}
      <span className="symbol">{image || (symbol !== undefined && <b>{symbol}</b>)}</span>
      {title && <strong>{title}</strong>}
      {caption && <small>{caption}</small>}
      {Object.entries(figures ?? {}).map(([name, value]) => (
        <small key={name} className="printed-figure">
          {drawFigure(
            name,
            <>
              <span>{text.label(name)}</span>{' '}
              <b>{typeof value === 'number' ? text.number(value) : value}</b>
            </>,
          )}
        </small>
      ))}
    </span>
  );
}
