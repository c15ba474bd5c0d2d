// A slow and obvious scorer that shares no code with the package. It takes plain counts only.

export const VARIANTS = ['ten-pin', 'world', 'no-tap', 'candlepin', 'duckpin', 'five-pin'];

export const fullRack = (variant) => (variant === 'five-pin' ? 15 : 10);
const threeBalls = (variant) => ['candlepin', 'duckpin', 'five-pin'].includes(variant);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Whether some choice of pins, ball after ball, gives these counts at one rack. */
function canFall(variant, counts, pins = [2, 3, 5, 3, 2]) {
  if (variant !== 'five-pin') return sum(counts) <= 10;
  if (counts.length === 0) return true;
  for (let mask = 0; mask < 2 ** pins.length; mask++) {
    const fallen = pins.filter((_, i) => mask & (1 << i));
    const standing = pins.filter((_, i) => !(mask & (1 << i)));
    if (sum(fallen) === counts[0] && canFall(variant, counts.slice(1), standing)) return true;
  }
  return false;
}

/** A frame's balls as they count, or `undefined` if they cannot fall so. */
function counted(variant, balls) {
  const counts = [];
  let rack = [];
  for (const ball of balls) {
    const count = variant === 'no-tap' && rack.length === 0 && ball === 9 ? 10 : ball;
    rack.push(count);
    if (!canFall(variant, rack)) return undefined;
    if (sum(rack) === fullRack(variant)) rack = [];
    counts.push(count);
  }
  return counts;
}

/** 'impossible', 'waiting' or 'done'. */
export function judgeFrame(variant, balls, tenth) {
  const counts = counted(variant, balls);
  if (!counts) return 'impossible';
  const strike = counts[0] === fullRack(variant);
  const spare = counts[0] + counts[1] === fullRack(variant);
  let length = threeBalls(variant) ? 3 : 2;
  if (tenth && variant !== 'world') length = strike || spare ? 3 : length;
  else if (strike) length = 1;
  else if (spare) length = 2;
  return balls.length > length ? 'impossible' : balls.length === length ? 'done' : 'waiting';
}

/** Each frame's official score, counting a ball not yet bowled as `missing`. */
export function frameScores(variant, frames, missing = NaN) {
  const rack = fullRack(variant);
  const counts = frames.map((balls) => counted(variant, balls));
  return counts.map((own, i) => {
    const balls = [...counts.slice(i).flat(), missing, missing, missing];
    if (variant === 'world') {
      if (balls[0] === rack) return 30;
      return balls[0] + balls[1] === rack ? rack + balls[0] : balls[0] + balls[1];
    }
    const three = threeBalls(variant) || balls[0] === rack || balls[0] + balls[1] === rack;
    return sum(balls.slice(0, three ? 3 : 2));
  });
}

export const totalSoFar = (variant, frames) => sum(frameScores(variant, frames, 0));

/** A legal game of at most `length` balls, by frame. Each pick chooses among the legal counts. */
export function gameFrom(variant, picks, length = Infinity) {
  const frames = [];
  let bowled = 0;
  while (frames.length < 10 && bowled < length) {
    const frame = [];
    const tenth = frames.push(frame) === 10;
    while (judgeFrame(variant, frame, tenth) === 'waiting' && bowled < length) {
      const legal = Array.from({ length: 16 }, (_, count) => count).filter(
        (count) => judgeFrame(variant, [...frame, count], tenth) !== 'impossible',
      );
      const pick = picks[bowled++];
      frame.push(pick % 3 === 0 ? legal.at(-1) : legal[Math.floor(pick / 3) % legal.length]);
    }
  }
  return frames;
}
