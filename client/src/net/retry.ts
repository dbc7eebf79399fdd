// Fetching over a link that may drop a request.

const PAUSES_MS = [300, 1000, 2000];

export const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** A GET, tried again while it gets no answer at all. After `tries` it throws, as `fetch` does. */
export async function fetchWithRetries(address: string, tries = 3): Promise<Response> {
  for (let failures = 0; ; failures++) {
    try {
      return await fetch(address);
    } catch (error) {
      if (failures + 1 >= tries) throw error;
      await pause(PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
    }
  }
}
