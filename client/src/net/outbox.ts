// The requests that the server has not settled yet. They outlast a reload, and their ids make each act once.

import { signal } from "@preact/signals";
import { newId } from "./api";
import type { Request } from "./protocol";
import { store, stored } from "./storage";

type WithoutId<R> = R extends unknown ? Omit<R, "id"> : never;
export type NewRequest = WithoutId<Request>;

export class Outbox {
  readonly requests = signal<Request[]>([]);
  /** Whoever waits for each request that this page made. One from before a reload has nobody. */
  private readonly waiting = new Map<string, (done: boolean) => void>();

  constructor(private readonly key: string) {
    this.requests.value = stored<Request[]>(key, [], "sessionStorage");
  }

  /** Adds a request. Gives null if the same one is already on its way, as after a double tap. */
  add(wanted: NewRequest): { request: Request; settled: Promise<boolean> } | null {
    const spelt = JSON.stringify(wanted);
    if (this.requests.peek().some(({ id: _, ...other }) => JSON.stringify(other) === spelt)) return null;
    const request = { ...wanted, id: newId() } as Request;
    this.set([...this.requests.peek(), request]);
    return { request, settled: new Promise((settle) => this.waiting.set(request.id, settle)) };
  }

  find(id: string | null): Request | undefined {
    return this.requests.peek().find((request) => request.id === id);
  }

  isFromBeforeReload(id: string): boolean {
    return !this.waiting.has(id);
  }

  settle(id: string, done: boolean): void {
    this.set(this.requests.peek().filter((request) => request.id !== id));
    this.waiting.get(id)?.(done);
    this.waiting.delete(id);
  }

  private set(requests: Request[]): void {
    this.requests.value = requests;
    store(this.key, requests.length > 0 ? requests : null, "sessionStorage");
  }
}
