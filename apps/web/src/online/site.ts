import { siteForOthers } from '@games/client';
import { useEffect, useState } from 'react';

/** The site's address, as this device reaches it. */
export const site = () => new URL('.', location.href).href;

/** The site's address for other devices, to which this one's "localhost" means nothing. */
export function usePublicSite(): string | undefined {
  const [address, setAddress] = useState(isLocal(site()) ? undefined : site());
  useEffect(() => {
    if (address === undefined) siteForOthers(site()).then(setAddress, () => setAddress(site()));
  }, [address]);
  return address;
}

/** Whether an address leads only to the device on which it is opened. */
export function isLocal(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
}
