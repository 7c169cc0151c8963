// The commands of src/platform/page.rs, as the page scripts receive them.

type Cue = "drop" | "full" | "win" | "loss" | "draw" | "solved" | "hurry";

interface DocumentEventMap {
  "app:hello": CustomEvent<null>;
  "app:sound": CustomEvent<Cue>;
  "app:vibrate": CustomEvent<Cue>;
  "app:keep-awake": CustomEvent<boolean>;
  "app:title": CustomEvent<string>;
  "app:language": CustomEvent<{ code: string; rtl: boolean }>;
  "app:share": CustomEvent<string>;
  "app:copy": CustomEvent<string>;
  "app:share-picture": CustomEvent<string>;
  "app:check-offline": CustomEvent<null>;
  "app:check-expiry": CustomEvent<null>;
  "app:told-of-expiry": CustomEvent<null>;
  "app:keep-release": CustomEvent<null>;
  "app:stop-code": CustomEvent<null>;
  "app:install": CustomEvent<null>;
  "app:address": CustomEvent<null>;
  "app:back": Event;
}

interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

interface WindowEventMap {
  beforeinstallprompt: BeforeInstallPromptEvent;
}
