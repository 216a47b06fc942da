import { onTestFinished } from "vitest";
import { User } from "./host.js";

/** A user who lasts for the current test. */
export function newUser(env) {
  const user = new User(env);
  onTestFinished(() => user.dispose());
  return user;
}
