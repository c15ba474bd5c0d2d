import * as term from './terms.js';
export const weights = new Int32Array(term.WEIGHT_COUNT);
for (let set = 0; set < 8; set++) {
  const at = (index: number) => 2 * (set * term.TERMS + index);
  weights[at(term.NEARER)] = 250;
  weights[at(term.SOONER)] = 200;
  for (let room = 0; room < 19; room++) weights[at(term.ROOM + room)] = 500 * Math.log(1 + room);
  for (let g = 3; g < 10; g++) weights[at(term.GUARDED + g)] = 200;
}
