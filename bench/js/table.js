/** One room's clients, and a way to wait until something is true of them. */
export class Table {
  #waiting;

  changed() {
    if (this.#waiting?.condition()) {
      this.#waiting.resolve();
      this.#waiting = undefined;
    }
  }

  until(condition) {
    return new Promise((resolve) => {
      this.#waiting = { condition, resolve };
      this.changed();
    });
  }
}
