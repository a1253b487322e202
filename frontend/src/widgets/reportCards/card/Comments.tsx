// A teacher's comments on a card, with their line breaks.
import type { CardComment } from '@/domain/reportCards/cardWords';

export function Comments({ comments }: { comments: CardComment[] }) {
  return comments.map(({ label, text }, place) => (
    <p key={place} className="comment" dir="auto">
      {label && (
        <bdi>
          <b>{label}: </b>
        </bdi>
      )}
      {text}
    </p>
  ));
}
