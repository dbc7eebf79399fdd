// The addresses at which other devices can reach this Clew.

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../../net/api";

interface Network {
  at_this_machine: boolean;
  /** On the home network. */
  links: string[];
  public?: string;
  tunnel?: "opening" | "open" | "lost";
}

const ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
const MS_BETWEEN_LOOKS = 3000;

export const network = signal<Network | null>(null);
/** The public address comes first, since it works for everyone. */
export const addresses = computed(() => {
  const { public: anywhere, links = [] } = network.value ?? {};
  return anywhere ? [anywhere, ...links] : links;
});
export const chosen = signal(0);

let nextLook: number | undefined;

/** Learns the addresses, or changes them. It goes on looking while a tunnel may open or be lost. */
export async function askNetwork(path = "network", change?: object): Promise<void> {
  try {
    network.value = await api<Network>(path, change);
    if (change) chosen.value = 0;
  } finally {
    clearTimeout(nextLook);
    if (network.value?.tunnel) nextLook = window.setTimeout(look, MS_BETWEEN_LOOKS);
  }
}

const look = () => askNetwork().catch(() => null);

/** A page's address as someone on another device should be given it, and whether any such device can reach it. */
export function useShareable(page: string): { link: string; reachable: boolean } {
  useEffect(() => void look(), []);
  const address = addresses.value[chosen.value] ?? addresses.value[0];
  return { link: new URL(page, address ?? location.href).href, reachable: !ONLY_HERE || !!address };
}
