// What the server gives, as it arrives.

import { useEffect, useRef, useState } from "preact/hooks";
import { api, type Refusal } from "./api";

/** It has neither a value nor a refusal at first. */
export interface Fetched<T> {
  value?: T;
  refusal?: Refusal;
  /** Asks again. What is there stays until the answer comes. */
  reload(): Promise<void>;
}

/** Fetches a path, or nothing for null. Only the answer to the latest question counts. */
export function useFetched<T>(
  path: string | null,
  fetchPath: (path: string) => Promise<T> = api,
): Fetched<T> {
  const [answer, setAnswer] = useState<{ path?: string; value?: T; refusal?: Refusal }>({});
  const questions = useRef(0);
  const reload = async () => {
    const question = ++questions.current;
    if (path === null) return;
    const found = await fetchPath(path).then(
      (value) => ({ value }),
      (refusal) => ({ refusal }),
    );
    if (question === questions.current) setAnswer({ path, ...found });
  };
  useEffect(() => void reload(), [path]);
  return { ...(answer.path === path ? answer : {}), reload };
}
