// What a route gives, as it arrives.

import { useEffect, useState } from "preact/hooks";
import { api, type Refusal } from "../../net/api";

interface Fetched<T> {
  value?: T;
  refusal?: Refusal;
}

/** Neither a value nor a refusal while it is on its way. A late answer to an earlier path is ignored. */
export function useFetched<T>(path: string): Fetched<T> & { retry(): void } {
  const [tries, setTries] = useState(0);
  const [fetched, setFetched] = useState<Fetched<T>>({});
  useEffect(() => {
    let wanted = true;
    setFetched({});
    api<T>(path).then(
      (value) => wanted && setFetched({ value }),
      (refusal) => wanted && setFetched({ refusal }),
    );
    return () => {
      wanted = false;
    };
  }, [path, tries]);
  return { ...fetched, retry: () => setTries(tries + 1) };
}
