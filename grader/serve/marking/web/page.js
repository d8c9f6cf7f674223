// Joins the queue, the open answer, the keyboard and the server. Forms go to marking/act.
/* global MarkingAnswer, MarkingKeys, MarkingQueue */
"use strict";

{
  const {part, keyOf} = MarkingQueue;
  const queue = new MarkingQueue();
  const answer = new MarkingAnswer(part("#answer"));
  const keys = new MarkingKeys(queue, answer, (pick) => inTurn(() => go(pick())));
  const history = /** @type {HTMLDialogElement} */ (part("#history"));
  const searchedAhead = 30;
  /** @type {Map<string, string>} */
  const searches = new Map();
  /** @type {number[]} */
  const ownActions = JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]");
  let turn = Promise.resolve();
  let searching = 0;
  let fading = 0;
  let isGrading = false;
  let isOwnGrading = false;

  /** @param {string} text */
  const announce = (text, isBad = false) => {
    const said = Object.assign(part("#said"), {textContent: text, className: isBad ? "bad" : ""});
    (history.open ? history : document.body).append(said);
    clearTimeout(fading);
    fading = setTimeout(() => said.replaceChildren(), isBad ? 12000 : 4000);
  };

  /** @param {string} name */
  const showActivity = (name) => {
    const activity = part("#activity");
    Object.assign(activity, {textContent: activity.dataset[name], className: `faint ${name}`});
  };

  /**
   * @param {string} path
   * @param {string} query
   * @param {URLSearchParams} [body]
   */
  const ask = async (path, query, body) => {
    const address = `marking/${path}?lang=${document.documentElement.lang}&${query}`;
    const response = await fetch(address, body && {method: "POST", body}).catch(() => {
      showActivity("gone");
      throw new Error(part("#activity").dataset.gone);
    });
    if (!response.ok) {
      throw Object.assign(new Error(await response.text()), {isConflict: response.status === 409});
    }
    return response;
  };

  // One job at a time, so that no older answer is drawn over a newer one. Keys wait for it.
  /** @param {() => Promise<void>} job */
  const inTurn = (job) => {
    keys.hold();
    turn = turn.then(job).then(() => keys.release(true), (error) => {
      announce(error.message, true);
      keys.release(false);
    });
  };

  // Runs something in the sandbox, and shows what comes of it unless the marker has moved on.
  /** @param {Promise<Response>} asked */
  const showOutcome = async (asked) => {
    const outcome = answer.one(".outcome");
    const note = Object.assign(document.createElement("p"), {className: "note running"});
    note.textContent = outcome.dataset.running ?? "";
    outcome.replaceChildren(note);
    try {
      const html = await (await asked).text();
      if (note.isConnected) {
        outcome.innerHTML = html;
        answer.count();
        for (const line of outcome.querySelectorAll(".differs:nth-child(1 of .differs)")) {
          line.parentElement?.scrollTo(0, Object(line).offsetTop - 60);
        }
        outcome.querySelector(".note, .terms, header, p")?.scrollIntoView({block: "nearest"});
        if (outcome.querySelector(".good [name=cost]")) {
          keys.press("r");
        }
      }
    } catch (error) {
      Object.assign(note, {textContent: Object(error).message, className: "note bad"});
    }
  };

  // The open answer and those that share its mistake have a search to themselves. One more works
  // ahead of the marker, unless it would hold up a grading.
  const searchForRepairs = () => {
    const problem = new URLSearchParams(answer.key).get("problem") ?? "";
    const shown = [queue.find(answer.key), ...answer.all(".others input").map(({dataset}) => {
      return queue.find(keyOf({student: dataset.student ?? "", problem}));
    })];
    const ahead = queue.following().filter((row) => row.isOpen).slice(0, searchedAhead);
    const row = [...searching < 2 ? shown : [], ...searching < 1 && !isGrading ? ahead : []]
      .find((one) => one?.awaitsSearch && !searches.has(keyOf(one)));
    const failure = searches.get(answer.key);
    if (failure && answer.one(".searching")) {
      Object.assign(answer.one(".searching"), {textContent: failure, className: "note partial"});
    }
    if (row && !document.hidden) {
      const key = keyOf(row);
      searches.set(key, "");
      ++searching;
      ask("search", "", new URLSearchParams(key)).then(
        () => follow().then(() => searches.delete(key)),
        (error) => searches.set(key, error.message),
      ).then(() => {
        --searching;
        searchForRepairs();
      });
    }
  };

  /** @param {boolean} isExpected */
  const loadAnswer = async (isExpected, isAnnounced = true) => {
    const key = queue.current;
    const isNew = key !== answer.key;
    if (answer.show(key, await (await ask("answer", key)).text(), isExpected) && isAnnounced) {
      announce(part("#said").dataset.changed ?? "", true);
    }
    if (isNew && answer.one("[data-needs-file]")) {
      await showOutcome(ask("files", key));
    }
    searchForRepairs();
  };

  /** @param {AnswerId | undefined} id */
  const go = async (id) => {
    if (id) {
      queue.select(keyOf(id));
      window.history.replaceState(null, "", "#" + queue.current);
      await loadAnswer(true);
    }
  };

  // Returns whether anything has changed.
  const loadState = async () => {
    const response = await ask("state", `version=${queue.version}`);
    const state = await response.json();
    const activity = response.headers.get("Grader-Activity") ?? "idle";
    isGrading = activity === "grading";
    showActivity(activity);
    if (state) {
      queue.update(state.version, state.rows);
      part("#notices").innerHTML = state.notices;
      part("#actions").innerHTML = state.history;
      for (const time of history.querySelectorAll("time")) {
        time.textContent = new Date(Number(time.dataset.time)).toLocaleString(
          document.documentElement.lang, {weekday: "short", hour: "2-digit", minute: "2-digit"});
      }
      for (const link of history.querySelectorAll("a")) {
        const {student = "", problem = ""} = link.dataset;
        link.href = "#" + keyOf({student, problem});
      }
    }
    return state !== null;
  };

  // Keeps up with other markers, editors and gradings.
  const follow = () => turn = turn.then(async () => {
    const isAnnounced = !(isGrading && isOwnGrading);
    if (!await loadState()) {
      return;
    }
    if (queue.find(queue.current)) {
      await loadAnswer(false, isAnnounced);
    } else {
      const {rows} = queue;
      await go(queue.find(location.hash.slice(1)) ?? rows.find((row) => row.isOpen) ?? rows[0]);
    }
  }).catch(() => showActivity("gone"));

  /**
   * @param {URLSearchParams} fields
   * @param {HTMLFormElement} [form]
   */
  const act = async (fields, form) => {
    const wasOpen = queue.find(queue.current)?.isOpen;
    const following = queue.following();
    isOwnGrading = ["files", "undo"].includes(fields.get("do") ?? "");
    const done = await ask("act", "", fields).then((response) => response.json(), async (error) => {
      if (error.isConflict) {
        answer.dropStaleFields();
        await loadState();
        await loadAnswer(true);
      }
      throw error;
    });
    const isUndoing = fields.get("do") === "undo";
    if (!isUndoing) {
      ownActions.push(done.number);
    } else if (ownActions.includes(Number(fields.get("number")))) {
      ownActions.splice(ownActions.indexOf(Number(fields.get("number"))), 1);
    }
    sessionStorage.setItem(location.pathname, JSON.stringify(ownActions));
    announce(`${isUndoing ? part("#said").dataset.undone + ":" : "✓"} ${done.said}`);
    if (form && answer.root.contains(form)) {
      answer.release(form);
    }
    await loadState();
    const open = new Set(queue.rows.filter((row) => row.isOpen).map(keyOf));
    const isFinished = !isUndoing && wasOpen && !open.has(queue.current);
    const next = isFinished ? following.find((row) => open.has(keyOf(row))) : undefined;
    await go((isUndoing ? queue.find(keyOf(done)) : next) ?? queue.find(queue.current));
  };

  /** @param {HTMLFormElement} form */
  const fieldsOf = (form) => new URLSearchParams(Object.fromEntries([
    ...new URLSearchParams(answer.key), ["seen", answer.seen],
    ...[...new FormData(form)].map(([name, value]) => [name, String(value)]),
    ...form.matches("[data-for-many]") ? answer.others().map((box) => [box.name, box.value]) : [],
  ]));

  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const button = /** @type {HTMLButtonElement | null} */ (Object(event).submitter);
    if (form.method === "dialog") {
      return;
    }
    event.preventDefault();
    const fields = fieldsOf(form);
    if (button?.name) {
      fields.set(button.name, button.value);
    }
    if (form.matches(".editor")) {
      showOutcome(ask("try", "", fields));
    } else if (form.matches(".scoring") && fields.get("score")?.trim() && !fields.get("reason")) {
      part("[name=reason]", form).focus();
    } else if (!keys.isHeld()) {
      const field = /** @type {HTMLElement | null} */ (document.activeElement);
      field?.blur();
      inTurn(() => act(fields, form).catch((error) => {
        field?.focus();
        throw error;
      }));
    }
  });

  document.addEventListener("click", (event) => {
    const clicked = /** @type {HTMLElement} */ (event.target);
    if (clicked.closest("#undo")) {
      // One that cannot be undone must not stand in the way of those before it.
      inTurn(async () => {
        const number = ownActions.pop();
        if (number === undefined) {
          throw new Error(part("#undo").dataset.none);
        }
        await act(new URLSearchParams({do: "undo", number: String(number)}));
      });
    } else if (clicked.closest("#regrade")) {
      inTurn(() => ask("regrade", "", new URLSearchParams()).then(loadState).then(() => {
        isOwnGrading = true;
        searches.clear();
      }));
    } else if (clicked.closest("[data-opens=history]")) {
      history.showModal();
    } else if (clicked.closest("button.files")) {
      showOutcome(ask("files", answer.key));
    } else if (clicked.closest("button.full")) {
      answer.fillRubric(Infinity);
    }
  });

  addEventListener("hashchange", () => {
    history.close();
    inTurn(() => go(queue.find(location.hash.slice(1))));
  });

  const keepFollowing = async () => {
    if (!document.hidden || queue.version === "") {
      await follow();
      searchForRepairs();
    }
    setTimeout(keepFollowing, isGrading ? 300 : 1500);
  };
  keepFollowing();
}
