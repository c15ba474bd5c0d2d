import { fireEvent } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { guardAgainstSecondTaps, isSettling } from './second-tap.js';

let stop;

beforeEach(() => {
  vi.useFakeTimers();
  // Each control is a square of 40, `data-x` from the left.
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockImplementation(function () {
    const left = Number(this.dataset.x ?? 0);
    return { left, right: left + 40, top: 0, bottom: 40, width: 40 };
  });
  stop = guardAgainstSecondTaps();
});

afterEach(() => {
  stop();
  vi.useRealTimers();
  document.body.innerHTML = '';
});

const $ = (selector) => document.querySelector(selector);

/** Taps the first button of `html`, makes `change` after a pause, and lists what is held up. */
async function heldAfter(html, change, pauseMs = 0) {
  document.body.innerHTML = html;
  for (const type of ['pointerdown', 'pointerup']) {
    fireEvent($('button'), new MouseEvent(type, { bubbles: true, clientX: 20, clientY: 20 }));
  }
  await vi.advanceTimersByTimeAsync(pauseMs);
  change();
  await vi.advanceTimersByTimeAsync(550);
  return [...document.querySelectorAll('button')]
    .filter(isSettling)
    .map((button) => button.textContent);
}

const append =
  (html, to = 'body') =>
  () =>
    $(to).insertAdjacentHTML('beforeend', html);

it('holds up what appears near the tap, and lets it go again', async () => {
  const appear = append('<button data-x="50">Near</button><button data-x="200">Far</button>');
  expect(await heldAfter('<button>Old</button>', appear)).toEqual(['Near']);
  await vi.advanceTimersByTimeAsync(200);
  expect($('[data-settling]')).toBeNull();
});

it('holds up what appears a little after the tap, but not long after', async () => {
  expect(await heldAfter('<button>Old</button>', append('<button>New</button>'), 400)).toEqual([
    'New',
  ]);
  expect(await heldAfter('<button>Old</button>', append('<button>New</button>'), 900)).toEqual([]);
});

it('does not hold up what a key brings just after a tap', async () => {
  function openByKey() {
    fireEvent.keyDown(document.body, { key: 'Enter' });
    append('<button>New</button>')();
  }
  expect(await heldAfter('<button>Old</button>', openByKey)).toEqual([]);
});

it('holds up a button whose label or subject changes', async () => {
  expect(
    await heldAfter('<button>Finish</button>', () => ($('button').textContent = 'Rematch')),
  ).toEqual(['Rematch']);
  expect(
    await heldAfter(
      '<p data-meaning="A1"><button>Miss</button></p>',
      () => ($('p').dataset.meaning = 'B2'),
    ),
  ).toEqual(['Miss']);
});

it('holds up what a dialog uncovers', async () => {
  const html = '<dialog open><button>Close</button></dialog><button>Fire</button>';
  expect(await heldAfter(html, () => $('dialog').remove())).toEqual(['Fire']);
});

it('leaves a quick area quick, but only for taps that began in it with the same subject', async () => {
  const pad = '<p data-quick data-meaning="ball"><button>7</button></p>';
  const spare = append('<span data-quick><button>Spare</button></span>', 'p');
  expect(await heldAfter(pad, spare)).toEqual([]);
  expect(await heldAfter(pad, () => ($('p').dataset.meaning = 'correction'))).toEqual(['7']);
  expect(await heldAfter('<button>Again</button>', append(pad))).toEqual(['7']);
});

it('measures nothing in a cluster that is far off, and holds up what is new in a near one', async () => {
  const rows =
    '<p data-cluster><button>Near</button></p><p data-cluster data-x="200"><button>Far</button></p>';
  expect(await heldAfter('<button>Old</button>', append(rows))).toEqual(['Near']);
});

it('holds up what scrolls in under the finger', async () => {
  function scroll() {
    $('#far').dataset.x = '0';
    fireEvent.scroll(document);
  }
  const html = '<button>Start</button><button id="far" data-x="300">Ready</button>';
  expect(await heldAfter(html, scroll)).toEqual(['Ready']);
});
