// What jsdom lacks of a browser, and a clean page for each test.
import { cleanup, configure } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

if (typeof window !== 'undefined') {
  const dialog = HTMLDialogElement.prototype;
  dialog.showModal = dialog.showPopover = function () {
    this.open = true;
  };
  dialog.close = dialog.hidePopover = function () {
    this.open = false;
  };
  Element.prototype.scrollIntoView = () => undefined;
  window.scrollTo = () => undefined;
  window.matchMedia = () => ({ matches: false });
  configure({ asyncUtilTimeout: 60_000 });

  afterEach(() => {
    cleanup();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    localStorage.clear();
    history.replaceState(null, '', '/');
  });
}
