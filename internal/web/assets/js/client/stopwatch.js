// The time played, on the player's own clock.

export class Stopwatch {
  #counted = 0;
  /** @type {number | undefined} When it was started, if it is running. */
  #since;

  get milliseconds() {
    return Math.round(this.#counted + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  /** @param {boolean} running */
  run(running) {
    if (running === (this.#since !== undefined)) return;
    this.#counted = this.milliseconds;
    this.#since = running ? performance.now() : undefined;
  }

  /** @param {number} milliseconds The server's total, which another tab may have raised. */
  raiseTo(milliseconds) {
    this.#counted += Math.max(0, milliseconds - this.milliseconds);
  }
}
