import { useEffect, useLayoutEffect, useReducer, useState, type Inputs } from "preact/hooks";

import { coalesced, libraryChanged, type Signal } from "../page/library";
import { causeOf, type Cause } from "../support/failure";

/** Draws the component again whenever the signal is emitted. */
export function useSignal(signal: Signal): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(
    () =>
      signal.listen(() => {
        redraw(undefined);
      }),
    [signal],
  );
}

interface Loaded<Value> {
  isLoaded: boolean;
  value?: Value;
  failure?: Cause;
}

/** The former value stays until the next has come. It loads anew when the inputs change, or the signal is emitted. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: Inputs, signal?: Signal): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({ isLoaded: false });
  useLayoutEffect(() => {
    const ended = new AbortController();
    const reload = coalesced(async () => {
      const outcome = await load().then(
        (value) => ({ value }),
        (error: unknown) => ({ failure: causeOf(error) }),
      );
      if (!ended.signal.aborted) {
        setLoaded((former) => ({ value: former.value, ...outcome, isLoaded: true }));
      }
    });
    reload();
    const stop = signal?.listen(reload);
    return () => {
      ended.abort();
      stop?.();
    };
  }, inputs);
  return loaded;
}

/** What the library says now. */
export function useQuery<Value>(query: () => Promise<Value>, inputs: Inputs): Loaded<Value> {
  return useLoaded(query, inputs, libraryChanged);
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = (event) => {
      setMatches(event.matches);
    };
    return () => (media.onchange = null);
  }, [query]);
  return matches;
}
