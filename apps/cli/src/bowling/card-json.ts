// A card's JSON, put together from pieces that are each made once. It holds no user's text.
import type { CardFrame, Scorecard, ScoredBall } from '@games/bowling';

/** Gives a figure, or `null`, with the text that follows it. */
function followedBy(text: string): (figure: number | null) => string {
  const pieces = new Map<number | null, string>();
  return (figure) => {
    let piece = pieces.get(figure);
    if (piece === undefined) pieces.set(figure, (piece = [String(figure), text].join('')));
    return piece;
  };
}

const score = followedBy(',"runningTotal":');
const runningTotal = followedBy(',"forwardScore":');
const forwardScore = followedBy(',"forwardTotal":');
const forwardTotal = followedBy('},');
const lastForwardTotal = followedBy('}');

/** The engine gives equal frames the very same list of balls, which also settles their kind. */
const openings = new WeakMap<readonly ScoredBall[], string>();

/** A frame up to its score. */
function openingOf({ balls, kind }: CardFrame): string {
  let opening = openings.get(balls);
  if (opening === undefined) {
    opening = [JSON.stringify({ balls, kind }).slice(0, -1), '"score":'].join();
    openings.set(balls, opening);
  }
  return opening;
}

/** The fields of a card as `JSON.stringify` gives them, without the braces around them. */
export function cardFields(card: Scorecard): string {
  const { frames, total, settledTotal, maxPossible, complete } = card;
  let text = '"frames":[';
  for (let i = 0; i < frames.length; i++) {
    const frame = frames[i]!;
    text += openingOf(frame);
    text += score(frame.score);
    text += runningTotal(frame.runningTotal);
    text += forwardScore(frame.forwardScore);
    text += (i < frames.length - 1 ? forwardTotal : lastForwardTotal)(frame.forwardTotal);
  }
  return `${text}],"total":${total},"settledTotal":${settledTotal},"maxPossible":${maxPossible},"complete":${String(complete)}`;
}
