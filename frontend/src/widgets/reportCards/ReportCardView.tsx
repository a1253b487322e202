// A report card on screen. It shows only what is in the card's own data.
import { useLayoutEffect, useRef, useState } from 'react';
import { dateLine, type CardCopy } from '@/domain/reportCards/cardWords';
import { t } from '@/lib/words';
import { CardBody } from './card/CardBody';
import { leastTableWidth } from './card/layout';
import { ScreenSheet } from './sheet/ScreenSheet';

export function ReportCardView(copy: CardCopy) {
  const { sheet, width } = useSheetWidth();
  const isNarrow = width < leastTableWidth(copy.card);
  return (
    <ScreenSheet
      ref={sheet}
      aria-label={t('Report card of {name}', { name: copy.card.student.name })}
    >
      <CardBody copy={copy} medium={isNarrow ? 'phone' : 'screen'} />
      {copy.issued && <p className="dated small">{dateLine(copy)}</p>}
    </ScreenSheet>
  );
}

/** In em. The window's width would not do, since a card also stands in dialogs and beside forms. */
function useSheetWidth() {
  const sheet = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(Infinity);
  useLayoutEffect(() => {
    const element = sheet.current;
    // jsdom lays nothing out.
    if (!element || typeof ResizeObserver !== 'function') return;
    const measure = () => {
      const em = parseFloat(getComputedStyle(element).fontSize);
      if (element.clientWidth > 0) setWidth(element.clientWidth / em);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { sheet, width };
}
