import { type Aim, fingerprint } from "../signals";
import { listen } from "./listen";

/** Reports each link or picture that the user presses on: a download does not name its tab. */
export function senseAims(report: (aim: Aim) => void): void {
  function aim(event: Event) {
    const path = event.composedPath();
    const link = path.find(
      (it) => it instanceof HTMLAnchorElement || it instanceof HTMLAreaElement,
    );
    // Only the context menu saves a picture or a film where it stands.
    const shown = event.type === "contextmenu" ? path[0] : undefined;
    const picture = shown instanceof HTMLImageElement ? shown.currentSrc : undefined;
    const file = (shown instanceof HTMLMediaElement && shown.currentSrc) || link?.href;
    if (!file && !picture) return;
    report({
      from: fingerprint(location.href),
      file: file && fingerprint(file),
      picture: picture && fingerprint(picture),
    });
  }

  listen("click", aim);
  listen("auxclick", (event) => event.button === 1 && aim(event));
  listen("contextmenu", aim);
}
