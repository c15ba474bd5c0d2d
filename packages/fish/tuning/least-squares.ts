/** A linear model fitted by least squares, with a penalty on large weights. */
export class LeastSquares {
  private readonly size: number;
  /** The lower triangle of XᵀX, and Xᵀy. */
  private readonly gram: Float64Array;
  private readonly moments: Float64Array;

  constructor(size: number) {
    this.size = size;
    this.gram = new Float64Array(size * size);
    this.moments = new Float64Array(size);
  }

  /** Adds an observation whose nonzero amounts are given by ascending index. */
  add(indexes: readonly number[], amounts: readonly number[], target: number): void {
    for (let a = 0; a < indexes.length; a++) {
      const row = indexes[a]! * this.size;
      this.moments[indexes[a]!]! += amounts[a]! * target;
      for (let b = 0; b <= a; b++) this.gram[row + indexes[b]!]! += amounts[a]! * amounts[b]!;
    }
  }

  /** Solves the normal equations by Cholesky decomposition. */
  solve(penalty: number): Float64Array {
    const { size } = this;
    const lower = this.gram.slice();
    for (let row = 0; row < size; row++) {
      lower[row * size + row]! += penalty;
      for (let column = 0; column <= row; column++) {
        let sum = lower[row * size + column]!;
        for (let k = 0; k < column; k++) sum -= lower[row * size + k]! * lower[column * size + k]!;
        lower[row * size + column] =
          row === column ? Math.sqrt(sum) : sum / lower[column * size + column]!;
      }
    }
    const weights = this.moments.slice();
    for (let row = 0; row < size; row++) {
      for (let k = 0; k < row; k++) weights[row]! -= lower[row * size + k]! * weights[k]!;
      weights[row]! /= lower[row * size + row]!;
    }
    for (let row = size - 1; row >= 0; row--) {
      for (let k = row + 1; k < size; k++) weights[row]! -= lower[k * size + row]! * weights[k]!;
      weights[row]! /= lower[row * size + row]!;
    }
    return weights;
  }
}
