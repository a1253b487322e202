// Links, bold text and other elements inside a translated sentence.
import { Fragment, type ReactNode } from 'react';
import { translator } from '@/lib/words';

type Parts = Record<string, ReactNode | ((inside: ReactNode) => ReactNode)>;

const TAG_OR_NAME = /(<\w+>.*?<\/\w+>|{\w+})/;
const TAG = /^<(\w+)>(.*)<\/\1>$/;
const NAME = /^{(\w+)}$/;

/**
 * `withElements(t('Ask <b>{name}</b>'), { name, b: (text) => <b>{text}</b> })`. Tags do not nest.
 * Give what a user typed to this function and not to `t`, so that it is never read as a tag.
 */
export function withElements(sentence: string, parts: Parts): ReactNode {
  return sentence
    .split(TAG_OR_NAME)
    .map((piece, index) => <Fragment key={index}>{draw(piece, parts)}</Fragment>);
}

function draw(piece: string, parts: Parts): ReactNode {
  const [, name = '', inside = ''] = TAG.exec(piece) ?? NAME.exec(piece) ?? [];
  if (!Object.hasOwn(parts, name)) return piece;
  const part = parts[name];
  if (typeof part === 'function') return part(withElements(inside, parts));
  return translator?.direction === 'rtl' ? <bdi>{part}</bdi> : part;
}
