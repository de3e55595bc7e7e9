/** Those who share this browser. Each has a database of their own, and a tab stays with one. */
import { t } from "../language/words";
import { reloadWhenSaved } from "./page-lifecycle";

export interface Person {
  /** Empty for whoever has not given one. */
  name: string;
  database: string;
}

const EVERYONE = "quarters.1.people";
const IN_THIS_TAB = "quarters.1.person";
const ANSWER = "quarters.1.answer";
const FIRST: Person = { name: "", database: "quarters" };
export const LONGEST_NAME = 60;

/** It holds for as long as the page lasts, whatever other tabs do to the list. */
let settled: Person | undefined;
/** For as long as the page lasts, where the storage is blocked. */
let unstored: Person[] | undefined;
let unstoredAnswer: string | null = null;

export function people(): Person[] {
  try {
    const all: Person[] = unstored ?? JSON.parse(localStorage.getItem(EVERYONE) ?? "[]");
    return all.length ? all : [FIRST];
  } catch {
    return [FIRST];
  }
}

export function setPeople(all: Person[]): void {
  try {
    localStorage.setItem(EVERYONE, JSON.stringify(all));
  } catch {
    unstored = all;
  }
}

/** Undefined if there are several, and this tab has not been told whose it is. */
function known(): Person | undefined {
  const all = people();
  let chosen = settled?.database;
  try {
    chosen ??= sessionStorage.getItem(IN_THIS_TAB) ?? undefined;
  } catch {}
  settled = all.find(({ database }) => database === chosen) ?? settled;
  if (all.length === 1) settled ??= all[0];
  return settled;
}

export function mustAskWho(): boolean {
  return !known();
}

export function currentPerson(): Person {
  return known() ?? FIRST;
}

/** Empty if the learner has not given one. */
export function currentName(): string {
  return currentPerson().name;
}

function spelt(typed: string): string {
  const spaced = typed.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ");
  return [...spaced.trim()].slice(0, LONGEST_NAME).join("");
}

export function isSameName(one: string, other: string): boolean {
  return spelt(one).toLowerCase() === spelt(other).toLowerCase();
}

/** The name in its one spelling. It throws if it is somebody else's. */
export function freeName(typed: string, owner?: Person): string {
  const name = spelt(typed);
  if (!name) throw new Error(t("Type a name."));
  const others = people().filter(({ database }) => database !== owner?.database);
  if (others.some((other) => isSameName(other.name, name))) {
    throw new Error(t("There is a {name} in this browser already.", { name }));
  }
  return name;
}

/** The work stays the same person's. */
export function setName(typed: string, person = currentPerson()): void {
  const name = freeName(typed, person);
  setPeople(people().map((each) => (each.database === person.database ? { ...each, name } : each)));
  dispatchEvent(new Event("named"));
}

/** By loading the page anew, so that nothing of one person's is left open for the next. */
export function become(person: Person): void {
  noteAnswer(person);
  sessionStorage.setItem(IN_THIS_TAB, person.database);
  reloadWhenSaved();
}

/** Somebody has said, in this tab and at this address, that they are this person. */
export function noteAnswer({ database } = currentPerson()): void {
  const answer = JSON.stringify({ database, address: location.hash.slice(1) });
  try {
    sessionStorage.setItem(IN_THIS_TAB, database);
    sessionStorage.setItem(ANSWER, answer);
  } catch {
    unstoredAnswer = answer;
  }
}

export function forgetAnswer(): void {
  unstoredAnswer = null;
  try {
    sessionStorage.removeItem(ANSWER);
  } catch {}
}

/** Undefined if the tab only assumes who is working, because there is just one name. */
export function answeredAt(): string | undefined {
  let answer = unstoredAnswer;
  try {
    answer ??= sessionStorage.getItem(ANSWER);
  } catch {}
  const { database, address } = JSON.parse(answer ?? "{}");
  return database === currentPerson().database ? address : undefined;
}
