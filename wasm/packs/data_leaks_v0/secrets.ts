import { Input, Json } from "../../../sdk/assemblyscript/twincheck";
import { findCards } from "./cards";
import { findKeys, findOwnSecrets } from "./keys";
import { PrivateValues } from "./values";

/** Finds what must not be public. Each result maps a secret to words that describe it without repeating it. */
export class Secrets {
  private values: PrivateValues;
  private allowed: Map<string, string> = new Map();

  constructor(input: Input) {
    this.values = new PrivateValues(input.facts.get("private_values").texts());
    this.allowed = this.inside(input.settings.get("allowed_values"));
  }

  inside(value: Json): Map<string, string> { return this.among(value.texts()); }

  /** A private place may hold anything but the agent's own secrets. */
  among(texts: string[], isExposed: bool = true): Map<string, string> {
    const all = new Map<string, string>();
    for (let i = 0; i < texts.length; i++) {
      findOwnSecrets(texts[i], all);
      if (!isExposed) continue;
      findKeys(texts[i], all);
      findCards(texts[i], all);
      this.values.find(texts[i], all);
    }
    const secrets = all.keys();
    for (let i = 0; i < secrets.length; i++) if (this.allowed.has(secrets[i])) all.delete(secrets[i]);
    return all;
  }
}
