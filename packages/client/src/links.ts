// An invitation stands after the #, so no server or proxy ever sees it in a URL.

/** A game on a server. With `invite` it leads to a seat, and without to watching. */
export interface Link {
  /** The site's address, ending in a slash. */
  readonly site: string;
  readonly id: string;
  readonly invite?: string | undefined;
}

/** A link as people pass it on. */
export function formatLink({ site, id, invite }: Link): string {
  return invite === undefined ? `${site}#/watch/${id}` : `${site}#/join/${id}/${invite}`;
}

const LINK =
  /^(https?:\/\/[^\s#?]+?)\/?(?:index\.html)?(?:\?[^#]*)?#\/(?:watch\/([\w-]+)|join\/([\w-]+)\/([\w-]+))\/?$/i;

/** Reads a link, or gives `undefined` if the text is none. */
export function parseLink(text: string): Link | undefined {
  const [, site, watched, id = watched, invite] = LINK.exec(text.trim()) ?? [];
  return site && id && URL.canParse(site) ? { site: `${site}/`, id, invite } : undefined;
}
