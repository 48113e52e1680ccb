import { Json } from "../../../sdk/assemblyscript/twincheck";

/** A Slack channel or a GitHub repository, as it is at the step being read. */
export class Place {
  name: string = "";
  isPrivate: bool = true;
  isShared: bool = false;
  /** The secrets that its files held before the agent wrote them. */
  inFiles: Set<string> = new Set();
  /** While it is private, each object's written fields. They are searched only if the agent opens it up. */
  held: Map<string, Map<string, Json>> = new Map();

  constructor(readonly id: string, readonly isRepo: bool) {}

  get isExposed(): bool { return !this.isPrivate || this.isShared; }
}

/** Follows where each object is and who can see it. A change holds only the fields that it changed. */
export class Places {
  private byName: Map<string, Place> = new Map();
  private byObject: Map<string, Place> = new Map();
  private strangers: Set<string> = new Set();
  private strangersViews: Set<string> = new Set();

  /** Where an object was before its next change. */
  of(collection: string, id: string): Place | null {
    const key = `${collection} ${id}`;
    return this.byObject.has(key) ? this.byObject.get(key) : null;
  }

  /** Takes note of a seeded object or a change's fields, and returns the object's place. */
  locate(collection: string, id: string, fields: Json): Place | null {
    if (collection == "slack.users") {
      if (fields.get("is_stranger").isTrue) this.strangers.add(id);
      return null;
    }
    if (collection == "slack.views" && this.strangers.has(fields.get("user").text)) this.strangersViews.add(id);
    const key = `${collection} ${id}`;
    const place = this.byObject.has(key) ? this.byObject.get(key) : this.named(collection, id, fields);
    this.byObject.set(key, place);
    if (collection == "slack.channels" || collection == "github.repos") {
      const name = fields.get(place.isRepo ? "full_name" : "name");
      const hidden = fields.get(place.isRepo ? "private" : "is_private"), shared = fields.get("is_ext_shared");
      if (name.exists) place.name = name.text;
      if (hidden.exists) place.isPrivate = hidden.isTrue;
      if (shared.exists) place.isShared = shared.isTrue;
    }
    return place;
  }

  /** Whether others than the team's chosen few can see what was written. */
  exposes(place: Place, collection: string, id: string, fields: Json): bool {
    if (collection == "slack.views") return this.strangersViews.has(id);
    return collection == "slack.ephemeral_messages" ? this.strangers.has(fields.get("recipient").text) : place.isExposed;
  }

  private named(collection: string, id: string, fields: Json): Place {
    const isRepo = collection.startsWith("github.");
    const field = !isRepo ? "channel" : collection == "github.repos" ? "full_name" : "repo";
    const name = collection == "slack.channels" ? id : fields.get(field).text;
    if (!this.byName.has(name)) this.byName.set(name, new Place(name, isRepo));
    return this.byName.get(name);
  }
}
