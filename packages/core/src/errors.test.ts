import { expect, test } from 'vitest';
import { TestError, thrownBy } from '../test/errors.js';
import { refusalOf, within } from './index.js';

const refuse = () => {
  throw new TestError('bad', 'No.', { path: 'a', cell: 'B7', ship: undefined });
};
const crash = () => null.field;

test('an error has the fields that apply, and gives them as data', () => {
  expect(thrownBy(refuse)).toStrictEqual({ code: 'bad', message: 'No.', path: 'a', cell: 'B7' });
  expect(refuse).toThrow(expect.objectContaining({ code: 'bad', cell: 'B7' }));
});

test('a refusal is returned, and a defect is not swallowed', () => {
  expect(refusalOf(TestError, refuse).code).toBe('bad');
  expect(refusalOf(TestError, () => 1)).toBeUndefined();
  expect(() => refusalOf(TestError, crash)).toThrow(TypeError);
});

test('a refusal can be put in a wider place', () => {
  expect(
    thrownBy(() => within(TestError, '$.x: ', { code: 'worse', path: '$.x' }, refuse)),
  ).toEqual({ code: 'worse', message: '$.x: No.', path: '$.x', cell: 'B7' });
  expect(within(TestError, '', {}, () => 1)).toBe(1);
  expect(() => within(TestError, '', {}, crash)).toThrow(TypeError);
});

test('a wider place can be worked out only when there is a refusal', () => {
  let step = 0;
  const prefix = () => `Step ${step}: `;
  const changes = ({ path }) => ({ path: `steps[${step}].${path}` });
  expect(thrownBy(() => within(TestError, prefix, changes, () => refuse(++step)))).toMatchObject({
    message: 'Step 1: No.',
    path: 'steps[1].a',
  });
  expect(within(TestError, crash, crash, () => 1)).toBe(1);
});
