// A tap often changes what is under the finger, and a second tap, from a double tap or a bounce,
// then lands on a control that nobody has read. So for a moment after each tap, any control near
// it that appears, moves in or changes its meaning is marked `data-settling`, and takes no taps.
// The keyboard, and controls further off, are never held up.
//
// A control means its label and whether it is enabled. Screens can say more:
//   data-meaning="B4"  on a control or around it: what it acts on, where the label does not tell
//   data-quick         around keys or cells: taps may follow each other there at any speed,
//                      for as long as the `data-meaning` stays the same
//   data-cluster       on a box that holds many controls: while it is far off, none is measured

/** The slowest double taps are about 550 ms apart. */
const settleMs = 700;
/** How far from the first tap a second may stray, in CSS pixels. */
const reach = 48;

const controls = 'a[href], button, input, select, textarea, summary, label, dialog, [role=button]';

interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

/** A tap, and what its maker could see around it. */
interface Tap {
  readonly point: Point;
  readonly seen: Map<Element, string>;
  readonly quickArea: Element | null;
  readonly subject: string;
}

/** Whether `control` is too new to take a tap. The style sheet sees to all but a dialog's backdrop. */
export function isSettling(control: Element): boolean {
  return control.hasAttribute('data-settling');
}

function isNear(control: Element, { clientX: x, clientY: y }: Point): boolean {
  const { left, right, top, bottom, width } = control.getBoundingClientRect();
  const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return width > 0 && distance <= reach;
}

/** Adds the controls in `parent` that are near `point` to `found`. Drawings are passed over. */
function collect(parent: Element, point: Point, found: Element[]): Element[] {
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (child.getAttribute('aria-hidden') === 'true') continue;
    if (child.hasAttribute('data-cluster') && !isNear(child, point)) continue;
    if (child.matches(controls) && isNear(child, point)) found.push(child);
    collect(child, point, found);
  }
  return found;
}

/** The controls that a tap near `point` could land on. A dialog covers all others. */
function controlsNear(point: Point): Element[] {
  const dialog = [...document.getElementsByTagName('dialog')].at(-1);
  return collect(dialog ?? document.body, point, dialog ? [dialog] : []);
}

/** The outermost `data-quick` around `element`. */
function quickAreaOf(element: Element | null): Element | null {
  const area = element?.closest('[data-quick]') ?? null;
  return area && (quickAreaOf(area.parentElement) ?? area);
}

/** Every `data-meaning` on `element` and around it. */
function subjectOf(element: Element | null): string {
  const holder = element?.closest('[data-meaning]');
  return holder ? `${subjectOf(holder.parentElement)}/${holder.getAttribute('data-meaning')!}` : '';
}

function meaningOf(control: Element): string {
  if (control.matches('dialog')) return '';
  const label = control.getAttribute('aria-label') ?? control.textContent;
  return [subjectOf(control), label, control.matches('[aria-disabled=true]')].join('\n');
}

function settleAfter({ point, seen, quickArea, subject }: Tap): void {
  for (const control of controlsNear(point)) {
    const isQuick = quickArea !== null && quickAreaOf(control) === quickArea;
    if (isQuick && subjectOf(control) === subject) continue;
    if (seen.get(control) === meaningOf(control) || isSettling(control)) continue;
    control.setAttribute('data-settling', '');
    setTimeout(() => control.removeAttribute('data-settling'), settleMs);
  }
}

/** Starts the guard for the whole page, and returns the function that stops it. */
export function guardAgainstSecondTaps(): () => void {
  let tap: Tap | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = () => tap && settleAfter(tap);
  const changes = new MutationObserver(check);

  function forget() {
    tap = undefined;
    changes.disconnect();
  }

  function press(event: PointerEvent) {
    const target = event.target as Element;
    // A tap on nothing, which includes one that was turned away, changes nothing.
    if (!target.closest(controls)) return;
    clearTimeout(timer);
    tap = {
      point: event,
      seen: new Map(controlsNear(event).map((control) => [control, meaningOf(control)])),
      quickArea: quickAreaOf(target),
      subject: subjectOf(target),
    };
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['aria-label', 'aria-disabled', 'data-meaning', 'open', 'hidden'],
    });
  }

  function release() {
    clearTimeout(timer);
    timer = setTimeout(forget, settleMs);
  }

  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  document.addEventListener('pointerdown', press, options);
  document.addEventListener('pointerup', release, options);
  document.addEventListener('pointercancel', forget, options);
  // What a key brings is not the tap's doing.
  document.addEventListener('keydown', forget, options);
  // A new page scrolls to its top only after it is drawn.
  document.addEventListener('scroll', check, options);
  return () => {
    stop.abort();
    forget();
  };
}
