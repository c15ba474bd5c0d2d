/* Arithmetic on lists of weights and of their logarithms. */

/** The sum of the numbers. */
export function sumOf(numbers: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < numbers.length; i++) sum += numbers[i]!;
  return sum;
}

/** The sum of the numbers with these indices. */
export function sumOver(indices: ArrayLike<number>, numbers: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < indices.length; i++) sum += numbers[indices[i]!]!;
  return sum;
}

/** The numbers as shares of their sum. */
export function shares(numbers: readonly number[]): number[] {
  return divided(numbers.slice());
}

/** The shares of the numbers that have these logarithms. */
export function softmax(logs: readonly number[]): number[] {
  return divided(raised(logs, largest(logs)));
}

/** The logarithm of the sum of the numbers that have these logarithms. */
export function logSum(logs: readonly number[]): number {
  const top = largest(logs);
  return top + Math.log(sumOf(raised(logs, top)));
}

function largest(numbers: readonly number[]): number {
  let top = -Infinity;
  for (let i = 0; i < numbers.length; i++) if (numbers[i]! > top) top = numbers[i]!;
  return top;
}

function raised(logs: readonly number[], less: number): number[] {
  const numbers = logs.slice();
  for (let i = 0; i < numbers.length; i++) numbers[i] = Math.exp(numbers[i]! - less);
  return numbers;
}

function divided(numbers: number[]): number[] {
  const sum = sumOf(numbers);
  for (let i = 0; i < numbers.length; i++) numbers[i]! /= sum;
  return numbers;
}
