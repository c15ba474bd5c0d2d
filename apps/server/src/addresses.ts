import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

/** The host that stands for every network of this machine. */
export const EVERYWHERE = '0.0.0.0';

const urlOf = (name: string, port: number) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;

/** This machine's addresses on its networks. A home's 192.168.… goes before a container's or a VPN's. */
function networkAddresses(): string[] {
  const isHome = (address: string) => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
}

/** Whether a host name or address leads only to this machine. */
export const isLocal = (name: string): boolean => /^(127\.|localhost$|\[?::1\]?$)/.test(name);

/** Where other devices find a server that listens on `host`, the likeliest first. */
export function networkUrls(host: string, port: number): string[] {
  const names = host === EVERYWHERE || host === '::' ? networkAddresses() : [host];
  return names.filter((name) => !isLocal(name)).map((name) => urlOf(name, port));
}

/** What the server prints when it is ready. The first line is its address. */
export function greeting(host: string, port: number): string {
  const [first, ...others] = networkUrls(host, port);
  if (!first) {
    const url = urlOf(isLocal(host) ? host : '127.0.0.1', port);
    return `${url}\nOnly this computer can open that. For other devices, start with --host.`;
  }
  return [
    first,
    ...others.map((url) => `Also at ${url}`),
    'Open that address on each device. A phone can scan it here:',
    renderUnicodeCompact(first, { border: 2 }),
  ].join('\n');
}
