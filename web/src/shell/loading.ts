import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../net/refusal";

const RETRY_MS = 3000;

interface Outcome<T> {
  value?: T;
  refusal?: Refusal;
}

/** What `load` gives, loaded afresh whenever `key` changes. It tries again while the server is out of reach. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    const attempt = async () => {
      if (!wanted) return;
      const result: Outcome<T> = await load().then(
        (value) => ({ value }),
        (error) => ({ refusal: Refusal.from(error) }),
      );
      if (wanted) setOutcome({ key, ...result });
      if (result.refusal?.code === "unreachable") setTimeout(attempt, RETRY_MS);
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return outcome.key === key ? outcome : {};
}

/** Runs one request at a time for a form, and keeps its refusal to show. */
export function useAttempt() {
  const [state, setState] = useState<{ busy?: boolean; refusal?: Refusal }>({});
  const attempt = async (action: () => Promise<void>) => {
    if (state.busy) return;
    setState({ busy: true });
    setState(
      await action().then(
        () => ({}),
        (error) => ({ refusal: Refusal.from(error) }),
      ),
    );
  };
  return { ...state, attempt, reset: () => setState({}) };
}
