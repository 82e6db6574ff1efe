import { Dice } from '../board/dice';
import { inLanguage } from '../board/languages';
import type { Kit } from '../games/kit';
import { KITS } from '../games/kits';
import { usePreferences, useWords } from '../preferences';
import { Card } from '../table/cards';

/** So many games are shown large, with their taglines. */
const FEATURED = 3;

export function GamePicker({ picked, onPick }: { picked: Kit; onPick(kit: Kit): void }) {
  const { language } = usePreferences();
  const words = useWords();
  return (
    <fieldset className="games">
      <legend>{words.chooseGame}</legend>
      {KITS.map((kit, index) => {
        const { id } = kit.game;
        const text = kit.text(language);
        return (
          <label key={id} className={index < FEATURED ? undefined : 'small'}>
            <input
              type="radio"
              name="game"
              value={id}
              checked={kit === picked}
              onChange={() => onPick(kit)}
            />
            <span className="emblem" aria-hidden="true">
              {kit.emblem.map((card) => (
                <Card key={card} card={card} text={text} Face={kit.Face} />
              ))}
              {kit.emblem.length === 0 && <Dice value={[3, 5]} />}
            </span>
            <strong>{text.title}</strong>
            {index < FEATURED && <span>{inLanguage(kit.look.tagline, language)}</span>}
          </label>
        );
      })}
      {KITS.indexOf(picked) >= FEATURED && (
        <p className="tagline">{inLanguage(picked.look.tagline, language)}</p>
      )}
    </fieldset>
  );
}
