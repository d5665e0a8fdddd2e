// Lets one tab at a time play a save. Where a browser has no locks, the slot itself still refuses
// to write over what another tab has saved.

export class Turn {
  #name;
  #listener;
  #waiting = new AbortController();

  /**
   * @param {string} name
   * @param {(isOurs: boolean) => void} listener Told at the start, and at every change.
   */
  constructor(name, listener) {
    this.#name = name;
    this.#listener = listener;
    this.#request({ ifAvailable: true });
  }

  /** Takes the turn from the tab that has it. */
  take() {
    this.#request({ steal: true });
  }

  /** @param {LockOptions} options */
  #request(options) {
    if (!navigator.locks) return void queueMicrotask(() => this.#listener(true));
    if (options.steal) this.#waiting.abort();
    const request = (this.#waiting = new AbortController());
    const signal = options.steal || options.ifAvailable ? undefined : request.signal;
    const wait = () => {
      if (request.signal.aborted) return;
      this.#listener(false);
      this.#request({});
    };
    navigator.locks
      .request(this.#name, { ...options, signal }, (lock) => {
        if (!lock) return wait();
        queueMicrotask(() => this.#listener(true));
        // Held until the tab closes or another takes it.
        return new Promise(() => {});
      })
      .catch((error) => (error.name === "AbortError" ? wait() : this.#listener(true)));
  }
}
